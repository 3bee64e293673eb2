package dev.gemfall.server.player.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.CookieJar;
import dev.gemfall.server.testing.TestServer;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(TestServer.Extension.class)
class SecureCookiesTest {
    private final TestServer server;
    private final Client site;
    private final CookieJar browser = new CookieJar();

    SecureCookiesTest(TestServer server) {
        this.server = server;
        site = server.stranger();
    }

    @Test
    void serversOnOneHostKeepTheirGuestsApart() {
        Client other = site.with("X-Forwarded-Prefix", "/test");
        String here = becomeGuest(site);
        String there = becomeGuest(other);

        assertThat(signedIn(site)).isEqualTo(here);
        assertThat(signedIn(other)).isEqualTo(there).isNotEqualTo(here);
    }

    @Test
    void aGuestWithTheCookieOfAnEarlierAddressOrReleaseStaysSignedInWhenAnotherServerTakesThatName(Client guest) {
        browser.cookies().put("gemfall-00000000", "another-servers-token");
        browser.cookies().put("gemfall", guest.token());
        assertThat(signedIn(site)).isEqualTo(guest.id().toString());

        browser.cookies().put("gemfall", "a-third-servers-token");

        assertThat(signedIn(site)).isEqualTo(guest.id().toString());
        assertThat(browser.cookies()).containsEntry("gemfall-00000000", "another-servers-token");
    }

    @Test
    void signingOutLeavesNoOlderCookieToSignInAgain(Client earlier) {
        browser.cookies().put("gemfall", earlier.token());
        becomeGuest(site);

        browser.send(site, client -> client.postRaw("auth/logout", "")).ok();

        assertThat(signedIn(site)).isEmpty();
    }

    @Test
    void aGuestComesBackByTheirKeyOnceTheCookieHasExpiredAndNoSooner() {
        String guest = becomeGuest(site);
        Map<String, String> key =
                Map.of("returnKey", browser.session(site).get("returnKey").asString());
        browser.cookies().clear();
        site.post("auth/return", key).problem(401, "wrong_credentials");
        server.sql()
                .sql("UPDATE token SET used_at = used_at - interval '401 days' WHERE player_id = ?::uuid")
                .param(guest)
                .update();

        site.post("auth/return", key).ok();
        browser.send(site, client -> client.post("auth/return", key)).ok();

        assertThat(signedIn(site)).isEqualTo(guest);
        site.post("auth/return", key).problem(401, "wrong_credentials");
    }

    @Test
    void aPlayerHasAtMostAHundredDevices(Client player) {
        String name = player.register().at("/player/name").asString();

        Client latest = IntStream.range(0, 100)
                .mapToObj(device -> site.signedIn(name, Client.PASSWORD))
                .toList()
                .get(99);

        assertThat(latest.get("me/devices?limit=200").ok().get("items")).hasSize(100);
        player.get("me").problem(401, "not_signed_in");
    }

    private String becomeGuest(Client at) {
        return browser.send(at, client -> client.postRaw("auth/guest", ""))
                .ok()
                .at("/player/id")
                .asString();
    }

    private String signedIn(Client at) {
        return browser.session(at).at("/player/id").asString("");
    }
}
