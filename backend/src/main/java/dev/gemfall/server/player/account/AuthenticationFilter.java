package dev.gemfall.server.player.account;

import dev.gemfall.server.core.web.limit.ConcurrencyLimit;
import dev.gemfall.server.core.web.limit.RateLimits;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.web.filter.OncePerRequestFilter;

/** Finds out who is calling the API: from a bearer token, else from the cookie. */
final class AuthenticationFilter extends OncePerRequestFilter {
    static final String ADMIN = "admin";

    private static final String BEARER = "Bearer ";
    private static final Set<String> SAFE_METHODS = Set.of("GET", "HEAD", "OPTIONS");

    /** These take no token, so a banned player's cookie does not keep others from signing in on the same device. */
    private static final Set<String> BY_PASSWORD = Set.of(ApiPaths.V1 + "/auth/login", ApiPaths.V1 + "/auth/recover");

    private final DeviceTokens tokens;
    private final SessionCookie cookie;
    private final AllowedOrigins origins;
    private final RateLimits rateLimits;

    AuthenticationFilter(DeviceTokens tokens, SessionCookie cookie, AllowedOrigins origins, RateLimits rateLimits) {
        this.cookie = cookie;
        this.origins = origins;
        this.tokens = tokens;
        this.rateLimits = rateLimits;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !request.getServletPath().startsWith(ApiPaths.V1 + "/");
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String token = bearerToken(request);
        if (token == null) {
            // Also with no cookie yet, or another site could replace a visitor's account by signing them in.
            refuseOtherSites(request);
        }
        Optional<Caller> caller = Optional.empty();
        if (!BY_PASSWORD.contains(request.getServletPath())) {
            caller = token == null ? cookie.holder(request) : tokens.use(token);
        }
        caller.ifPresent(this::admit);
        // An admin's pages ask for many things at once, some of them slow.
        Optional<ConcurrencyLimit> inProgress =
                caller.filter(player -> !player.admin()).map(Caller::id).flatMap(rateLimits::requestsOf);
        inProgress.ifPresent(ConcurrencyLimit::enter);
        try {
            chain.doFilter(request, response);
        } finally {
            inProgress.ifPresent(ConcurrencyLimit::leave);
        }
    }

    private void admit(Caller caller) {
        rateLimits.take(RateLimits.Rate.REQUESTS, caller.id());
        List<String> authorities = caller.admin() ? List.of(ADMIN) : List.of();
        SecurityContextHolder.getContext()
                .setAuthentication(UsernamePasswordAuthenticationToken.authenticated(
                        caller, null, AuthorityUtils.createAuthorityList(authorities)));
    }

    static @Nullable String bearerToken(HttpServletRequest request) {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        boolean bearer = header != null && header.regionMatches(true, 0, BEARER, 0, BEARER.length());
        return bearer ? header.substring(BEARER.length()).strip() : null;
    }

    private void refuseOtherSites(HttpServletRequest request) {
        boolean onlyReads =
                SAFE_METHODS.contains(request.getMethod()) && request.getHeader(HttpHeaders.UPGRADE) == null;
        if (!onlyReads && AllowedOrigins.isForeign(request) && !origins.isListed(request)) {
            throw new Problem(
                    ErrorCode.FOREIGN_ORIGIN,
                    "The Origin header names another site than the Host header. A proxy must pass Host on unchanged.");
        }
    }
}
