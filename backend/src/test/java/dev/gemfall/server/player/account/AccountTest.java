package dev.gemfall.server.player.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.core.database.Secrets;
import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class AccountTest {
    private final TestServer server;

    AccountTest(TestServer server) {
        this.server = server;
    }

    @Test
    void aNewGuestHasAPurseLivesAndBoostersButNoGames(Client guest) {
        JsonNode me = guest.get("me").ok();

        assertThat(me.get("name").asString()).startsWith("Guest ");
        assertThat(me.get("coins").asInt()).isEqualTo(Client.PURSE);
        assertThat(me.get("lives").asInt()).isEqualTo(5);
        assertThat(me.get("boosters"))
                .isEqualTo(Client.json(
                        "{hammer: 3, vacuum: 3, roller: 3, dice: 3, extra: 3, rocket: 0, bomb: 0, multicolor: 0}"));
        assertThat(me.get("openGames")).isEmpty();
    }

    @Test
    void aMissingOrUnknownTokenIsRefused() {
        assertThat(server.stranger().get("me").header("WWW-Authenticate")).isEqualTo("Bearer");
        server.stranger().get("me").problem(401, "not_signed_in");
        server.stranger().with("Authorization", "Bearer guess").get("levels").problem(401, "not_signed_in");
    }

    @Test
    void onlyAHashOfTheTokenIsStored(Client guest) {
        assertThat(server.sql()
                        .sql("SELECT token::text FROM token WHERE player_id = ?")
                        .param(guest.id())
                        .query(String.class)
                        .single())
                .doesNotContain(guest.token())
                .contains(Secrets.sha256(guest.token()));
    }

    @Test
    void aTokenLivesAsLongAsItIsUsedAndAGuestsForEver(Client regular, Client absent, Client guest) {
        regular.register();
        absent.register();
        guest.postRaw("me/daily-reward", "").ok();
        server.passTime(Duration.ofDays(200));
        regular.get("me").ok();
        server.passTime(Duration.ofDays(200));

        regular.get("me").ok();
        guest.get("me").ok();
        absent.get("me").problem(401, "not_signed_in");
    }

    @Test
    void aBrowsersCookieIsHiddenFromScriptsAndUselessToOtherSites() {
        String cookie = server.stranger().postRaw("auth/guest", "").header("Set-Cookie");
        assertThat(cookie).contains("HttpOnly", "SameSite=Strict");
        Client browser = server.stranger().with("Cookie", cookie.substring(0, cookie.indexOf(';')));

        RemoteGame game =
                RemoteGame.start(browser.with("Origin", server.address().toString()), RemoteGame.FIRST_LEVEL);
        browser.with("Origin", "https://elsewhere.example").delete(game.path()).problem(403, "foreign_origin");
        browser.with("Origin", "null").postRaw("auth/guest", "").problem(403, "foreign_origin");
        assertThat(game.current().get("open").asBoolean()).isTrue();
    }

    @Test
    void theSessionRouteAnswersAStrangerWithoutAnError(Client guest) {
        assertThat(server.stranger().get("auth/session").ok().get("player").isNull())
                .isTrue();
        assertThat(guest.get("auth/session").ok().at("/player/id").asString())
                .isEqualTo(guest.id().toString());
    }

    @Test
    void anUnknownNameAndAWrongPasswordAnswerAlike() {
        JsonNode wrongPassword = server.stranger()
                .post("auth/login", "{username: 'admin', password: 'admin'}")
                .problem(401, "wrong_credentials");

        for (String name : List.of("nobody", "ad\0min")) {
            assertThat(server.stranger()
                            .post("auth/login", Map.of("username", name, "password", TestServer.ADMIN_PASSWORD))
                            .problem(401, "wrong_credentials"))
                    .isEqualTo(wrongPassword);
        }
    }

    @Test
    void aListedOriginMayCallWithATokenButNeverWithTheCookie(Client guest) {
        Client app = server.stranger().with("Origin", TestServer.APP_ORIGIN);
        Answer preflight = app.with("Access-Control-Request-Method", "POST")
                .with("Access-Control-Request-Headers", "authorization, idempotency-key")
                .send("OPTIONS", "purchases", BodyPublishers.noBody());
        assertThat(preflight.header("Access-Control-Allow-Origin")).isEqualTo(TestServer.APP_ORIGIN);
        assertThat(preflight.header("Access-Control-Allow-Credentials")).isNull();
        assertThat(app.postRaw("auth/guest", "").header("Set-Cookie")).isNull();
        assertThat(app.asGuest().get("shop").header("Access-Control-Expose-Headers"))
                .contains("ETag", "Retry-After");
        app.with("Cookie", "gemfall=" + guest.token()).get("me").problem(401, "not_signed_in");
        assertThat(guest.with("Origin", "https://elsewhere.example").get("me").header("Access-Control-Allow-Origin"))
                .isNull();
    }
}
