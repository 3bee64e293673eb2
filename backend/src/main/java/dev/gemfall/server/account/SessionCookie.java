package dev.gemfall.server.account;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.web.util.WebUtils;

/** The cookie in which a browser keeps its token, out of the reach of scripts. Other sites can neither use nor set it. */
final class SessionCookie {
    private static final String NAME = "gemfall";

    private SessionCookie() {}

    static @Nullable String read(HttpServletRequest request) {
        Cookie cookie = WebUtils.getCookie(request, NAME);
        return cookie == null || Origins.isForeign(request) ? null : cookie.getValue();
    }

    static void write(String token, HttpServletRequest request, HttpServletResponse response) {
        set(token, Tokens.LIFETIME, request, response);
    }

    static void clear(HttpServletRequest request, HttpServletResponse response) {
        set("", Duration.ZERO, request, response);
    }

    private static void set(String value, Duration lifetime, HttpServletRequest request, HttpServletResponse response) {
        if (!Origins.isForeign(request)) {
            ResponseCookie cookie = ResponseCookie.from(NAME, value)
                    .path("/")
                    .httpOnly(true)
                    .sameSite("Strict")
                    .secure(request.isSecure())
                    .maxAge(lifetime)
                    .build();
            response.addHeader(HttpHeaders.SET_COOKIE, cookie.toString());
        }
    }
}
