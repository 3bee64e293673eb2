package dev.gemfall.server.core.web.proxy;

import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.problem.ProblemFilter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletRequestWrapper;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.regex.Pattern;
import org.apache.catalina.Globals;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.util.StringUtils;
import org.springframework.web.filter.OncePerRequestFilter;

/** Puts back the sub-path that a trusted proxy has taken off, so that links and redirects have it. */
@Component
@Order(ProblemFilter.ORDER + 2)
class ForwardedPrefixFilter extends OncePerRequestFilter {
    private static final String HEADER = "X-Forwarded-Prefix";
    private static final int LONGEST = 200;
    private static final Pattern PREFIX = Pattern.compile("(/[\\w~-][\\w.~-]*)*/?");

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String prefix = request.getHeader(HEADER);
        if (prefix == null || request.getAttribute(Globals.REQUEST_FORWARDED_ATTRIBUTE) == null) {
            chain.doFilter(request, response);
        } else if (prefix.length() <= LONGEST && PREFIX.matcher(prefix).matches()) {
            chain.doFilter(withPrefix(request, StringUtils.trimTrailingCharacter(prefix, '/')), response);
        } else {
            throw Problem.invalid(
                    HEADER,
                    "must be a path such as /play, of at most " + LONGEST + " ASCII letters, digits and . _ ~ - /.");
        }
    }

    private static HttpServletRequest withPrefix(HttpServletRequest request, String prefix) {
        return new HttpServletRequestWrapper(request) {
            @Override
            public String getContextPath() {
                return prefix + super.getContextPath();
            }

            @Override
            public String getRequestURI() {
                return prefix + super.getRequestURI();
            }

            @Override
            @SuppressWarnings("JdkObsolete") // The servlet API's type.
            public StringBuffer getRequestURL() {
                StringBuffer url = super.getRequestURL();
                return url.insert(url.length() - super.getRequestURI().length(), prefix);
            }
        };
    }
}
