package dev.gemfall.server.core.web.limit;

import dev.gemfall.server.core.web.problem.ProblemFilter;
import dev.gemfall.server.core.web.request.ApiPaths;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Sheds calls to the API before they cost anything. Health, the metrics and the client's files are always served. */
@Component
@Order(ProblemFilter.ORDER + 1)
class OverloadFilter extends OncePerRequestFilter {
    private final RequestThreadPool workers;

    OverloadFilter(RequestThreadPool workers) {
        this.workers = workers;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        if (request.getServletPath().startsWith(ApiPaths.V1 + "/")) {
            workers.refuseIfLate();
        }
        chain.doFilter(request, response);
    }
}
