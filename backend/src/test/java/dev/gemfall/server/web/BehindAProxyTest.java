package dev.gemfall.server.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** The tests' own address is a trusted proxy's, which has ended HTTPS on a port other than 443. */
@ExtendWith(TestServer.Extension.class)
class BehindAProxyTest {
    private final Client proxy;
    private final String host;

    BehindAProxyTest(TestServer server) {
        proxy = server.stranger().with("X-Forwarded-Proto", "https").with("X-Forwarded-For", "203.0.113.9");
        host = server.address().getAuthority();
    }

    @Test
    void theCookieIsSecure() {
        assertThat(proxy.with("Origin", "https://" + host)
                        .postRaw("auth/guest", "")
                        .header("Set-Cookie"))
                .contains("; Secure");
    }

    @Test
    void theSameHostOverPlainHttpIsAnotherSite() {
        proxy.with("Origin", "http://" + host).postRaw("auth/guest", "").problem(403, "foreign_origin");
    }

    @Test
    void nextPagesAndRedirectsKeepTheSchemeAndThePort() {
        assertThat(proxy.asGuest().get("levels?limit=1").ok().get("next").asString())
                .startsWith("https://" + host + "/api/v1/levels?");
        assertThat(proxy.address()
                        .resolve("/admin/")
                        .resolve(proxy.get("/admin/").header("Location")))
                .hasAuthority(host)
                .hasPath("/admin");
    }
}
