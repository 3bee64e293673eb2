package dev.gemfall.server.player.browser;

import jakarta.servlet.http.Cookie;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;

/** Reads and sets cookies that are out of the reach of scripts, and that other sites can neither use nor set. */
public final class SecureCookies {
    /** The longest that browsers allow. */
    static final Duration LIFETIME = Duration.ofDays(400);

    private SecureCookies() {}

    public static Stream<Cookie> of(HttpServletRequest request) {
        Cookie[] cookies = request.getCookies();
        return cookies == null || AllowedOrigins.isForeign(request) ? Stream.empty() : Stream.of(cookies);
    }

    public static Optional<String> read(String name, HttpServletRequest request) {
        return of(request)
                .filter(cookie -> cookie.getName().equals(name))
                .map(Cookie::getValue)
                .findFirst();
    }

    /** An empty value removes the cookie. */
    public static void write(String name, String value, HttpServletRequest request, HttpServletResponse response) {
        if (!AllowedOrigins.isForeign(request)) {
            ResponseCookie cookie = ResponseCookie.from(name, value)
                    .path("/")
                    .httpOnly(true)
                    .sameSite("Strict")
                    .secure(request.isSecure())
                    .maxAge(value.isEmpty() ? Duration.ZERO : LIFETIME)
                    .build();
            response.addHeader(HttpHeaders.SET_COOKIE, cookie.toString());
        }
    }
}
