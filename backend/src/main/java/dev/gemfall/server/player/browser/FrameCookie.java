package dev.gemfall.server.player.browser;

import dev.gemfall.server.core.web.request.ApiPaths;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Duration;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseCookie;
import org.springframework.stereotype.Component;

/**
 * Holds the token of a game in another site's frame, where browsers take no {@code SameSite=Strict} cookie. It is
 * partitioned, so it exists only under that site. The browser also sends it with that site's own requests, for which it
 * does not count, and it never opens an admin's route.
 */
@Component
public record FrameCookie(FramingSites framing) {
    /** The game sends this from within a frame. */
    private static final String FRAMED_HEADER = "Gemfall-Framed";

    private static final String PREFIX = "framed-";

    /** {@code name} is that of the cookie for which it stands in. */
    public Optional<String> read(String name, HttpServletRequest request) {
        return isGamesOwn(request) && !request.getServletPath().startsWith(ApiPaths.ADMIN + "/")
                ? SecureCookies.read(PREFIX + name, request)
                : Optional.empty();
    }

    /** An empty token removes the cookie. So does a frame that turns out to have the strict one, as on a sister domain. */
    public void write(String name, String token, HttpServletRequest request, HttpServletResponse response) {
        if (isGamesOwn(request) && request.getHeader(FRAMED_HEADER) != null) {
            String value = SecureCookies.read(name, request).isPresent() ? "" : token;
            ResponseCookie cookie = ResponseCookie.from(PREFIX + name, value)
                    .path("/")
                    .httpOnly(true)
                    .sameSite("None")
                    .secure(true)
                    .partitioned(true)
                    .maxAge(value.isEmpty() ? Duration.ZERO : SecureCookies.LIFETIME)
                    .build();
            response.addHeader(HttpHeaders.SET_COOKIE, cookie.toString());
        }
    }

    /** A WebSocket's handshake may lack {@code Sec-Fetch-Site}, and a read lacks {@code Origin}. */
    private boolean isGamesOwn(HttpServletRequest request) {
        String site = request.getHeader("Sec-Fetch-Site");
        boolean sameOrigin = site == null ? request.getHeader(HttpHeaders.ORIGIN) != null : site.equals("same-origin");
        return framing.areAny() && sameOrigin && !AllowedOrigins.isForeign(request);
    }
}
