package dev.gemfall.server.web;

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
    private final Workers workers;

    OverloadFilter(Workers workers) {
        this.workers = workers;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        if (request.getServletPath().startsWith(Api.V1 + "/")) {
            workers.refuseIfLate();
        }
        chain.doFilter(request, response);
    }
}
