package dev.gemfall.server.core.web.proxy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.net.URI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

    @Test
    void linksKeepTheSubPathThatTheProxyHasTakenOff() {
        Client play = proxy.with("X-Forwarded-Prefix", "/play/");

        assertThat(play.asGuest().get("levels?limit=1").ok().get("next").asString())
                .startsWith("https://" + host + "/play/api/v1/levels?");
        assertThat(URI.create("/play/embed").resolve(play.get("/embed").header("Location")))
                .hasPath("/play/embed/");
        assertThat(play.get("/swagger-ui.html").header("Location")).isEqualTo("/play/swagger-ui/index.html");
        assertThat(play.get("/admin").status()).isEqualTo(200);
        play.asGuest().get("admin/levels").problem(403, "admin_only");
    }

    @ParameterizedTest
    @ValueSource(strings = {"//evil.example", "/a/../b", "play", "/a b", "/a?b", "/%2e"})
    void aPrefixThatIsNoPlainPathIsRefused(String prefix) {
        proxy.with("X-Forwarded-Prefix", prefix).get("auth/session").problem(400, "invalid_request");
    }

    @ParameterizedTest
    @ValueSource(strings = {"-gzip", "-zstd", "-br"})
    void anETagCountsWithTheEncodingThatTheProxyHasAppended(String encoding, TestServer server) {
        RemoteLevel level = RemoteLevel.draft(server.admin(), RemoteLevel.EASY);
        String tag = server.admin().get(level.path()).header("ETag").replaceFirst("\"$", encoding + "\"");
        Client admin = server.admin().with("If-Match", tag);

        admin.put(level.path() + "/draft", "{moves: 7}").ok();
        admin.put(level.path() + "/draft", "{moves: 8}").problem(412, "changed_meanwhile");
    }
}
