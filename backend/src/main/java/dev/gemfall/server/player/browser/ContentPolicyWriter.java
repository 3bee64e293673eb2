package dev.gemfall.server.player.browser;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import org.springframework.security.web.header.HeaderWriter;

/** Says what each page may load, and who may frame it. */
public record ContentPolicyWriter(FramingSites framing) implements HeaderWriter {
    private static final String HEADER = "Content-Security-Policy";
    private static final String POLICY = "default-src 'none'; script-src 'self'; style-src 'self'; "
            + "img-src 'self'; media-src 'self'; font-src 'self'; connect-src 'self'; manifest-src 'self'; "
            + "base-uri 'none'; form-action 'self'";

    /** Swagger UI styles its elements inline, and has its icons in its style sheet. */
    private static final String API_BROWSER_POLICY = POLICY.replace(
                    "style-src 'self'", "style-src 'self' 'unsafe-inline'")
            .replace("img-src 'self'", "img-src 'self' data:");

    /** The embeddable board carries its pictures inside its script. */
    private static final String EMBED_POLICY = POLICY.replace("img-src 'self'", "img-src 'self' data:");

    @Override
    public void writeHeaders(HttpServletRequest request, HttpServletResponse response) {
        String path = request.getServletPath();
        boolean framable = framing.mayFrame(path);
        if (!framable) {
            response.setHeader("X-Frame-Options", "DENY");
        }
        // An uploaded file comes with a policy of its own, which is stricter.
        if (!response.containsHeader(HEADER)) {
            String ancestors = framable ? String.join(" ", framing.sites()) : "'none'";
            response.setHeader(HEADER, policyFor(path) + "; frame-ancestors " + ancestors);
        }
    }

    private static String policyFor(String path) {
        if (path.startsWith("/swagger-ui/")) {
            return API_BROWSER_POLICY;
        }
        return path.startsWith("/embed/") ? EMBED_POLICY : POLICY;
    }
}
