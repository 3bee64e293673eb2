package dev.gemfall.server.player.account;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.SocketClient;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@ExtendWith(TestServer.Extension.class)
class RegistrationTest {
    private final TestServer server;
    private final Client player;

    RegistrationTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
    }

    @Test
    void aGuestWhoRegistersGoesOnElsewhereWithEverything() {
        RemoteGame won = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        won.sendAll(won.botInputs());
        RemoteGame.start(player, RemoteGame.POOL_TUTORIAL);
        player.buy("dice", 100).ok();
        ObjectNode asGuest = (ObjectNode) player.get("me").ok();

        String name = player.register().at("/player/name").asString();
        Client elsewhere = server.stranger().signedIn(name, Client.PASSWORD);
        assertThat(elsewhere.get("me").ok())
                .isEqualTo(asGuest.put("name", name).put("guest", false))
                .isEqualTo(player.get("me").ok());
        player.post("auth/register", "{username: 'twice', password: 'a long password'}")
                .problem(409, "already_registered");
    }

    @Test
    void namesCompareWithoutRegardToCaseOrUnicodeForm(Client other) {
        assertThat(register(player, "  Zoe\u0308   Straße ")
                        .ok()
                        .at("/player/name")
                        .asString())
                .isEqualTo("Zoë Straße");
        for (String same : List.of("zoë strasse", "ZOË STRAẞE", "Ｚｏë\u00A0Straße")) {
            assertThat(PlayerName.of(same).key())
                    .isEqualTo(PlayerName.of("Zoë Straße").key());
        }
        register(other, "ZOË STRASSE").problem(409, "name_taken");
        register(other, "Guest 12").problem(409, "name_taken");
        register(other, "admin\u180B").problem(409, "name_taken");
        for (String real : List.of("علی\u200Cرضا", "👩\u200D🌾 Ann", "\uD83E\uDE77 Ann")) {
            assertThat(PlayerName.chosen("name", real).shown()).isEqualTo(real);
        }
        assertThat(server.stranger().signedIn("ＺＯË strasse", Client.PASSWORD).id())
                .isEqualTo(player.id());
    }

    @Test
    void badNamesAndPasswordsAreRefusedByField() {
        for (String name : List.of(
                "", " a ", "x".repeat(41), "a\0b", "ad\u200Bmin", "left\u202Eright", "\u3164\u3164", "\u17B4\u17B4")) {
            assertThat(register(player, name)
                            .problem(400, "invalid_request")
                            .at("/faults/0/path")
                            .asString())
                    .isEqualTo("username");
        }
        assertThat(player.post("auth/register", "{username: 'fine', password: 'short'}")
                        .problem(400, "invalid_request")
                        .at("/faults/0/path")
                        .asString())
                .isEqualTo("password");
        register(server.stranger(), "fine").problem(401, "not_signed_in");
        player.put("me/name", "{name: 'too early'}").problem(403, "not_registered");
    }

    @Test
    void ofThoseWhoWantOneNameAtOnceOneGetsIt() {
        assertThat(AtOnce.times(
                        4,
                        i -> register(server.stranger().asGuest(), "Primrose").status()))
                .containsExactlyInAnyOrder(200, 409, 409, 409);
    }

    @Test
    void aNewNameAndPasswordReplaceTheOldAndSignOtherDevicesOut() {
        String name = player.register().at("/player/name").asString();
        Client other = server.stranger().signedIn(name, Client.PASSWORD);
        player.put("me/name", "{name: 'Admin'}").problem(409, "name_taken");
        player.put("me/name", Map.of("name", name + " II")).ok();
        player.put("me/password", "{password: 'a guess', newPassword: 'another password'}")
                .problem(403, "wrong_password");
        player.put("me/password", Map.of("password", Client.PASSWORD, "newPassword", "another password"))
                .ok();

        other.get("me").problem(401, "not_signed_in");
        server.stranger()
                .post("auth/login", Map.of("username", name + " II", "password", Client.PASSWORD))
                .problem(401, "wrong_credentials");
        assertThat(server.stranger().signedIn(name + " II", "another password").id())
                .isEqualTo(player.id());
    }

    @Test
    void devicesAreListedAndARevokedOneLosesItsSocketToo() throws InterruptedException {
        String name = player.register().at("/player/name").asString();
        Client phone = server.stranger()
                .with("User-Agent", "Mozilla/5.0 (Linux; Android 15) Chrome/140 Safari/537")
                .signedIn(name, Client.PASSWORD);
        JsonNode devices = player.get("me/devices").ok().get("items");
        assertThat(devices.at("/0/name").asString()).isEqualTo("Chrome on Android");
        assertThat(devices.findValuesAsString("current")).containsExactly("false", "true");

        RemoteGame game = RemoteGame.start(phone, RemoteGame.FIRST_LEVEL);
        try (SocketClient socket = new SocketClient(phone)) {
            player.delete("me/devices/" + devices.at("/0/id")).ok();
            assertThat(socket.ask(SocketClient.inputs(game, 0, game.botInputs()))
                            .at("/problem/code")
                            .asString())
                    .isEqualTo("not_signed_in");
        }
        assertThat(player.postRaw("auth/logout", "").header("Set-Cookie")).contains("Max-Age=0");
        player.get("me").problem(401, "not_signed_in");
    }

    @Test
    void aRecoveryCodeWorksOnceHoweverItIsTypedAndSignsEverybodyElseOut() {
        JsonNode registered = player.register();
        String name = registered.at("/player/name").asString();
        String code = player.post("me/recovery-code", Map.of("password", Client.PASSWORD))
                .ok()
                .get("recoveryCode")
                .asString();
        JsonNode replaced =
                recover(name, registered.get("recoveryCode").asString()).problem(401, "wrong_credentials");
        assertThat(recover("nobody", code).problem(401, "wrong_credentials")).isEqualTo(replaced);

        JsonNode recovered = recover(
                        name, code.toLowerCase(Locale.ROOT).replace('-', ' ').replace('0', 'o'))
                .ok();
        assertThat(recovered.get("recoveryCode").asString()).hasSameSizeAs(code).isNotEqualTo(code);
        recover(name, code).problem(401, "wrong_credentials");
        player.get("me").problem(401, "not_signed_in");
        server.stranger().signedIn(name, "remembered now");
    }

    @Test
    void deletingAnAccountLeavesNoRowNoRankAndFreesItsName(Client other) {
        String name = player.register().at("/player/name").asString();
        String level = server.addLevel(player, "{collect: '0:3'}");
        RemoteGame game = RemoteGame.startRanked(player, level);
        game.playRanked();
        player.postRaw("me/daily-reward", "").ok();
        String id = player.id().toString();
        assertThat(other.get("leaderboards/" + level).ok().get("items")).hasSize(1);

        player.post("me/deletion", "{}").problem(403, "wrong_password");
        player.post("me/deletion", Map.of("password", Client.PASSWORD)).ok();
        player.get("me").problem(401, "not_signed_in");
        assertThat(other.get("leaderboards/" + level).ok().get("items")).isEmpty();
        assertThat(server.sql()
                        .sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
                        .query(String.class)
                        .list())
                .allSatisfy(table -> assertThat(server.sql()
                                .sql("SELECT count(*) FROM " + table + " t WHERE t::text ~ ?")
                                .param(id + "|" + game.id())
                                .query(Integer.class)
                                .single())
                        .as(table)
                        .isZero());
        register(other, name).ok();
        server.admin()
                .post("me/deletion", Map.of("password", TestServer.ADMIN_PASSWORD))
                .problem(403, "built_in_admin");
    }

    @Test
    void renamingAndDeletingWhileOtherRequestsRunNeverFailsTheServer() {
        player.register();
        for (int round = 0; round < 12; round++) {
            Client leaving = server.stranger().asGuest();
            RemoteGame game = RemoteGame.start(leaving, RemoteGame.FIRST_LEVEL);
            List<Map<String, Object>> inputs = game.botInputs();
            List<Supplier<Answer>> requests = List.of(
                    () -> leaving.post("me/deletion", "{}"),
                    () -> leaving.buy("dice", 100),
                    () -> game.send(0, inputs.subList(0, 1)),
                    () -> game.send(0, inputs),
                    () -> leaving.get("me"),
                    () -> player.put(
                            "me/name", Map.of("name", "Fern " + game.id().substring(0, 8))),
                    () -> player.with("Idempotency-Key", game.id())
                            .post("games", Map.of("level", RemoteGame.FIRST_LEVEL)));
            List<Integer> statuses =
                    AtOnce.times(requests.size(), i -> requests.get(i).get().status());
            assertThat(statuses).startsWith(204).endsWith(200, 201).allMatch(status -> status < 500);
        }
    }

    private Answer recover(String name, String code) {
        return server.stranger()
                .post("auth/recover", Map.of("username", name, "recoveryCode", code, "newPassword", "remembered now"));
    }

    private static Answer register(Client who, String name) {
        return who.post("auth/register", Map.of("username", name, "password", Client.PASSWORD));
    }
}
