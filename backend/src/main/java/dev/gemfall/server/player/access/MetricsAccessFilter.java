package dev.gemfall.server.player.access;

import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.core.web.access.Permission;
import dev.gemfall.server.core.web.problem.Problem;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.boot.security.autoconfigure.actuate.web.servlet.EndpointRequest;
import org.springframework.security.web.util.matcher.RequestMatcher;
import org.springframework.web.filter.OncePerRequestFilter;

/**
 * Keeps the metrics for an admin, and for the holder of their own token, which works while the database is away. It
 * guards whatever else of the actuator an operator exposes too, on any port and path, except health.
 */
final class MetricsAccessFilter extends OncePerRequestFilter {
    private final RequestMatcher guarded = EndpointRequest.toAnyEndpoint().excluding("health");
    private final String metricsToken;
    private final CallerFinder callers;

    MetricsAccessFilter(String metricsToken, CallerFinder callers) {
        this.metricsToken = metricsToken;
        this.callers = callers;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !guarded.matches(request);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String token = CallerFinder.bearerToken(request);
        if (token == null) {
            throw Problem.notSignedIn();
        }
        if (!isMetricsToken(token)) {
            callers.find(request).orElseThrow(Problem::notSignedIn).require(Permission.ADMINISTER);
        }
        chain.doFilter(request, response);
    }

    /** Compares digests, so the time that it takes tells nothing. */
    private boolean isMetricsToken(String token) {
        return !metricsToken.isBlank() && Secrets.sha256(token).equals(Secrets.sha256(metricsToken));
    }
}
