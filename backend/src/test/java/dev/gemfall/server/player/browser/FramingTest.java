package dev.gemfall.server.player.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.server.core.process.StartupFailure;
import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(TestServer.Extension.class)
class FramingTest {
    private final TestServer server;
    private final Client inFrame;

    FramingTest(TestServer server) {
        this.server = server;
        inFrame = server.stranger().with("Sec-Fetch-Site", "same-origin").with("Gemfall-Framed", "true");
    }

    @Test
    void onlyTheGamesPageMayBeFramed() {
        for (String path : List.of("/", "/index.html")) {
            Answer game = server.stranger().get(path);
            assertThat(game.header("Content-Security-Policy")).endsWith("frame-ancestors http://localhost:*");
            assertThat(game.header("X-Frame-Options")).isNull();
        }
        for (String path :
                List.of("/admin", "/admin/index.html", "/swagger-ui/index.html", "/embed/", "/privacy", "me")) {
            Answer other = server.stranger().get(path);
            assertThat(other.header("Content-Security-Policy")).as(path).endsWith("frame-ancestors 'none'");
            assertThat(other.header("X-Frame-Options")).as(path).isEqualTo("DENY");
        }
        assertThat(new FramingSites(List.of()).mayFrame("/")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "*",
                "https:",
                "https://*",
                "https://*.com",
                "portal.example",
                "https://a.example/",
                "https://a.example; script-src *"
            })
    void whatIsNoSiteStopsTheStart(String site) {
        assertThatThrownBy(() -> new FramingSites(List.of("https://*.portal.example:8443", site)))
                .isInstanceOf(StartupFailure.class)
                .hasMessageContaining("gemfall.frame-ancestors has \"" + site + "\"");
    }

    @Test
    void onlyAFrameGetsThePartitionedCookieAndTheOtherStaysStrict() {
        Answer unframed =
                server.stranger().with("Sec-Fetch-Site", "same-origin").post("auth/guest", "{}");
        assertThat(unframed.response().headers().allValues("Set-Cookie"))
                .singleElement()
                .asString()
                .contains("SameSite=Strict");

        Answer framed = inFrame.post("auth/guest", "{}");
        assertThat(cookie("gemfall", framed)).contains("SameSite=Strict");
        assertThat(cookie("framed", framed)).contains("Partitioned", "SameSite=None", "Secure", "HttpOnly");
    }

    @Test
    void theFramesCookieCountsOnlyForTheGamesOwnRequests() {
        Client player = inFrame.with("Cookie", valueOf(cookie("framed", inFrame.post("auth/guest", "{}"))));
        player.get("me").ok();

        player.with("Sec-Fetch-Site", "cross-site").get("me").problem(401, "not_signed_in");
        player.with("Sec-Fetch-Site", "same-site").get("me").problem(401, "not_signed_in");
        player.with("Origin", TestServer.APP_ORIGIN).get("me").problem(401, "not_signed_in");
        player.with("Origin", TestServer.FRAMING_SITE + ":8000")
                .post("auth/logout", "{}")
                .problem(403, "foreign_origin");

        assertThat(cookie("framed", player.post("auth/logout", "{}"))).contains("Max-Age=0", "Partitioned");
        player.get("me").problem(401, "not_signed_in");
    }

    @Test
    void theFramesCookieOpensNoAdminsRouteAndTakesNoCopyOfAnAdminsSession() {
        Answer signedIn =
                inFrame.post("auth/login", Map.of("username", "admin", "password", TestServer.ADMIN_PASSWORD));

        Client framed = inFrame.with("Cookie", valueOf(cookie("framed", signedIn)));
        framed.get("me").ok();
        framed.get("admin/me").problem(401, "not_signed_in");

        Client onSisterDomain = inFrame.with("Cookie", valueOf(cookie("gemfall", signedIn)));
        assertThat(valueOf(cookie("framed", onSisterDomain.get("auth/session"))))
                .endsWith("=");
    }

    private static String cookie(String prefix, Answer answer) {
        return answer.response().headers().allValues("Set-Cookie").stream()
                .filter(cookie -> cookie.startsWith(prefix))
                .findFirst()
                .orElseThrow();
    }

    private static String valueOf(String cookie) {
        return cookie.substring(0, cookie.indexOf(';'));
    }
}
