package dev.gemfall.server.backoffice.support;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.SocketClient;
import dev.gemfall.server.testing.TestServer;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class PlayersTest {
    private final TestServer server;
    private final Client admin;
    private final Client player;
    private final String path;

    PlayersTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
        admin = server.admin();
        path = "admin/players/" + player.id();
    }

    @Test
    void aPlayerIsFoundByPartOfTheirNameOrTheirIdWithLedgerAndGames() {
        String name = player.register().at("/player/name").asString();
        RemoteGame abandoned = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        abandoned.playHint();
        new RemoteLevel(admin, RemoteGame.FIRST_LEVEL).isWonBy(player);

        for (String words :
                List.of(name.substring(3).toUpperCase(Locale.ROOT), player.id().toString())) {
            assertThat(admin.get("admin/players?q=" + URLEncoder.encode(words, StandardCharsets.UTF_8))
                            .ok()
                            .findValuesAsString("name"))
                    .containsExactly(name);
        }
        assertThat(admin.get("admin/players?q=%25_").ok().get("items")).isEmpty();
        admin.get("admin/players?q=%00").problem(400, "invalid_request");
        assertThat(admin.get(path).ok().get("coins").asInt()).isEqualTo(player.coins());
        assertThat(admin.get(path + "/ledger").ok())
                .isEqualTo(player.get("me/ledger").ok());
        JsonNode newest = admin.get(path + "/games?limit=1").ok();
        assertThat(newest.at("/items/0/coins").asInt()).isEqualTo(player.earned());
        assertThat(admin.get(newest.get("next").asString()).ok().findValuesAsString("id"))
                .containsExactly(abandoned.id());
    }

    @Test
    void playersComeInPagesNewestFirst(Client newer) {
        JsonNode first = admin.get("admin/players?limit=1").ok();
        assertThat(first.at("/items/0/id").asString()).isEqualTo(newer.id().toString());
        assertThat(admin.get(first.get("next").asString())
                        .ok()
                        .at("/items/0/id")
                        .asString())
                .isEqualTo(player.id().toString());
    }

    @Test
    void aBanClosesSocketsRefusesEverythingAndHidesRanksUntilItIsLifted() throws InterruptedException {
        String name = player.register().at("/player/name").asString();
        String level = server.addLevel(player, RemoteLevel.EASY);
        RemoteGame.startRanked(player, level).playRanked();
        JsonNode before = player.get("me").ok();
        try (SocketClient socket = new SocketClient(player)) {
            socket.ask("{}");
            admin.put(path + "/ban", "{reason: 'Scripted play'}").ok();
            assertThat(socket.next().get("closed").asInt()).isEqualTo(1008);
        }
        assertThat(player.get("me").problem(403, "banned").get("reason").asString())
                .isEqualTo("Scripted play");
        server.stranger()
                .post("auth/login", Map.of("username", name, "password", Client.PASSWORD))
                .problem(403, "banned");
        player.signedIn("admin", TestServer.ADMIN_PASSWORD);
        assertThat(admin.get("leaderboards/" + level).ok().get("items")).isEmpty();
        admin.put(path + "/role", "{admin: true}").problem(409, "is_banned");

        admin.delete(path + "/ban").ok();
        assertThat(player.get("me").ok()).isEqualTo(before);
        assertThat(admin.get("leaderboards/" + level).ok().findValuesAsString("name"))
                .containsExactly(name);
    }

    @Test
    void aResetPasswordIsTheOnlyWayIn() {
        admin.postRaw(path + "/password-reset", "").problem(403, "not_registered");
        JsonNode registered = player.register();
        String name = registered.at("/player/name").asString();

        String password =
                admin.postRaw(path + "/password-reset", "").ok().get("password").asString();

        player.get("me").problem(401, "not_signed_in");
        Client stranger = server.stranger();
        stranger.post("auth/login", Map.of("username", name, "password", Client.PASSWORD))
                .problem(401, "wrong_credentials");
        stranger.post(
                        "auth/recover",
                        Map.of(
                                "username",
                                name,
                                "recoveryCode",
                                registered.get("recoveryCode"),
                                "newPassword",
                                "12345678"))
                .problem(401, "wrong_credentials");
        JsonNode export = stranger.signedIn(name, password).get("me/export").ok();
        assertThat(export.at("/staffMeasures/passwordResetAt").isString()).isTrue();
        assertThat(admin.get("admin/audit?limit=5").response().body())
                .contains("player.password-reset")
                .doesNotContain(password);
    }

    @Test
    void theRoleHoldsAtOnceAndNoAdminCanShutTheOthersOut() {
        admin.put(path + "/role", "{admin: true}").problem(403, "not_registered");
        player.register();
        admin.put(path + "/role", "{admin: true}").ok();

        String builtIn = "admin/players/" + admin.id();
        player.put(builtIn + "/role", "{admin: false}").problem(403, "built_in_admin");
        player.postRaw(builtIn + "/password-reset", "").problem(403, "built_in_admin");
        player.put(builtIn + "/ban", "{reason: 'x'}").problem(409, "is_an_admin");
        player.put(path + "/role", "{admin: false}").problem(409, "is_an_admin");

        admin.put(path + "/role", "{admin: false}").ok();
        player.get("admin/players").problem(403, "admin_only");
    }
}
