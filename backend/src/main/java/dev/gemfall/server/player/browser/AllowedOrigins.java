package dev.gemfall.server.player.browser;

import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.CorsConfigurationSource;

/** Which pages may call the API: the site's own, and by CORS and with a bearer token those that the operator lists. */
@Component
public class AllowedOrigins implements CorsConfigurationSource {
    private final CorsConfiguration cors = new CorsConfiguration();

    AllowedOrigins(@Value("${gemfall.cors.allowed-origins}") List<String> allowed) {
        cors.setAllowedOriginPatterns(allowed);
        cors.setAllowedMethods(List.of("GET", "HEAD", "POST", "PUT", "DELETE"));
        cors.addAllowedHeader(CorsConfiguration.ALL);
        cors.setExposedHeaders(List.of(HttpHeaders.ETAG, HttpHeaders.RETRY_AFTER));
        cors.setMaxAge(Duration.ofHours(1));
    }

    /** Browsers name the page's origin on every write and every WebSocket. Other clients have no cookie to abuse. */
    public static boolean isForeign(HttpServletRequest request) {
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        String host = request.getHeader(HttpHeaders.HOST);
        // Behind a proxy that is not trusted, a page that came over HTTPS cannot be told from one that did not.
        return origin != null
                && !origin.equalsIgnoreCase("https://" + host)
                && (request.isSecure() || !origin.equalsIgnoreCase("http://" + host));
    }

    public boolean isListed(HttpServletRequest request) {
        return cors.checkOrigin(request.getHeader(HttpHeaders.ORIGIN)) != null;
    }

    /** Null for any other origin, which {@code AuthenticationFilter} then refuses with a problem. */
    @Override
    public @Nullable CorsConfiguration getCorsConfiguration(HttpServletRequest request) {
        return isListed(request) ? cors : null;
    }
}
