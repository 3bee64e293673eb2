package dev.gemfall.server.player.access;

import dev.gemfall.server.core.web.limit.ConcurrencyLimit;
import dev.gemfall.server.core.web.limit.RateLimits;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.player.browser.AllowedOrigins;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.authority.AuthorityUtils;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.web.filter.OncePerRequestFilter;

/** Signs in the caller of the API, and counts their request against their limits. */
final class AuthenticationFilter extends OncePerRequestFilter {
    static final String STAFF = "staff";

    private static final Set<String> SAFE_METHODS = Set.of("GET", "HEAD", "OPTIONS");

    /** A provider's page may post to it. It asks for no caller, and changes nothing. */
    private static final Pattern PROVIDERS_CALLBACK = Pattern.compile(ApiPaths.V1 + "/auth/providers/[^/]+/callback");

    private final CallerFinder callers;
    private final AllowedOrigins origins;
    private final RateLimits rateLimits;

    AuthenticationFilter(CallerFinder callers, AllowedOrigins origins, RateLimits rateLimits) {
        this.callers = callers;
        this.origins = origins;
        this.rateLimits = rateLimits;
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        String path = request.getServletPath();
        return !path.startsWith(ApiPaths.V1 + "/")
                || (path + "/").startsWith(ApiPaths.PAGES + "/")
                || PROVIDERS_CALLBACK.matcher(path).matches();
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        if (CallerFinder.bearerToken(request) == null) {
            // Also with no cookie yet, or another site could replace a visitor's account by signing them in.
            refuseOtherSites(request);
        }
        Optional<Caller> caller = callers.find(request);
        caller.ifPresent(this::admit);
        // An admin's pages ask for many things at once, some of them slow.
        Optional<ConcurrencyLimit> inProgress =
                caller.filter(player -> !player.isStaff()).map(Caller::id).flatMap(rateLimits::requestsOf);
        inProgress.ifPresent(ConcurrencyLimit::enter);
        try {
            chain.doFilter(request, response);
        } finally {
            inProgress.ifPresent(ConcurrencyLimit::leave);
        }
    }

    private void admit(Caller caller) {
        rateLimits.take(RateLimits.Rate.REQUESTS, caller.id());
        List<String> authorities = caller.isStaff() ? List.of(STAFF) : List.of();
        SecurityContextHolder.getContext()
                .setAuthentication(UsernamePasswordAuthenticationToken.authenticated(
                        caller, null, AuthorityUtils.createAuthorityList(authorities)));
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
