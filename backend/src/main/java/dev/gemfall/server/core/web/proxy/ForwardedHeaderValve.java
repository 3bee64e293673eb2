package dev.gemfall.server.core.web.proxy;

import jakarta.servlet.ServletException;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.catalina.Globals;
import org.apache.catalina.connector.Request;
import org.apache.catalina.connector.Response;
import org.apache.catalina.valves.ValveBase;
import org.apache.tomcat.util.http.parser.Host;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** Follows Tomcat's own handling of forwarded requests, which loses the port and says nothing of a proxy that it ignores. */
final class ForwardedHeaderValve extends ValveBase {
    private static final Logger LOG = LoggerFactory.getLogger(ForwardedHeaderValve.class);

    private final AtomicBoolean warned = new AtomicBoolean();

    private ForwardedHeaderValve() {
        super(true);
    }

    @Component
    static class Installer implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
        @Override
        public void customize(TomcatServletWebServerFactory tomcat) {
            tomcat.addContextValves(new ForwardedHeaderValve());
        }
    }

    @Override
    public void invoke(Request request, Response response) throws IOException, ServletException {
        if (request.getAttribute(Globals.REQUEST_FORWARDED_ATTRIBUTE) != null) {
            keepPortOfHost(request);
        } else if (request.getHeader("X-Forwarded-For") != null && warned.compareAndSet(false, true)) {
            LOG.warn(
                    "X-Forwarded-For from {} is ignored. If that is your proxy, add it to gemfall.trusted-proxies,"
                            + " or all players share one address's rate limits and the cookie is not Secure",
                    request.getRemoteAddr());
        }
        getNext().invoke(request, response);
    }

    /** Tomcat takes it to be 80 or 443, which would send redirects and next pages astray. It has checked the header. */
    private static void keepPortOfHost(Request request) {
        String host = request.getHeader(HttpHeaders.HOST);
        int colon = host == null || host.isEmpty() ? -1 : Host.parse(host);
        if (host != null && colon >= 0 && colon < host.length() - 1) {
            request.setServerPort(Integer.parseInt(host.substring(colon + 1)));
        }
    }
}
