package dev.gemfall.server.core.web.request;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.ShallowEtagHeaderFilter;

/** Gives levels, the map and the shop an ETag, so that a client that has them already gets a 304. */
@Component
public class EtagFilter extends ShallowEtagHeaderFilter {
    private static final Pattern ROUTES = Pattern.compile(ApiPaths.V1 + "/(levels(/[^/]+)?|map|shop)");

    EtagFilter() {
        // Tomcat does not compress an answer that has a strong one.
        setWriteWeakETag(true);
    }

    public static boolean covers(String path) {
        return ROUTES.matcher(path).matches();
    }

    @Override
    protected boolean shouldNotFilter(HttpServletRequest request) {
        return !covers(request.getServletPath());
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        response.setHeader(HttpHeaders.CACHE_CONTROL, "private, no-cache");
        response.addHeader(HttpHeaders.VARY, HttpHeaders.ACCEPT_LANGUAGE);
        super.doFilterInternal(request, response, chain);
    }
}
