package dev.gemfall.server.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** What an operator has from any release, this one must open whole. */
class EarlierReleasesTest {
    @ParameterizedTest
    @MethodSource("dev.gemfall.server.release.KeptRelease#all")
    void goldenReplaysEndAsTheyDid(KeptRelease release) throws IOException {
        JsonNode replays = release.replays();

        for (JsonNode replay : replays) {
            Recorded.assertStillHolds(
                    replay.get("levelId").asString(),
                    replay.get("state"),
                    SavedGames.stateOf(SavedGames.replay(replay)));
        }
        assertThat(replays.valueStream()
                        .map(replay -> replay.at("/state/objects").isArray()))
                .as("whether a replay is of the pool")
                .contains(true, false);
    }

    @ParameterizedTest
    @MethodSource("dev.gemfall.server.release.KeptRelease#all")
    void aBackupOpensWholeAndItsGamesGoOn(KeptRelease release) throws IOException {
        KeptRelease.Memory memory = release.memory();
        try (TestServer server = TestServer.asReleased(
                memory.at(), Map.of("gemfall.restore", release.backup().toString()))) {
            Map<String, Client> openGames = new LinkedHashMap<>();
            for (KeptRelease.Witness witness : memory.players()) {
                Client player = server.stranger().with("Authorization", "Bearer " + witness.token());
                witness.answers().forEach((route, answer) -> {
                    Recorded.assertStillHolds(route, answer, Season.ask(player, route));
                    if (route.startsWith("games/") && answer.get("open").asBoolean()) {
                        openGames.put(route, player);
                    }
                });
            }
            if (release.toString().equals("0.1.0")) {
                assertStarsWaitInTheGarden(server.stranger().signedIn(Season.REGISTERED, Client.PASSWORD));
            }
            memory.files()
                    .forEach((url, digest) ->
                            assertThat(Season.digestOf(server.stranger(), url)).isEqualTo(digest));
            server.stranger()
                    .signedIn(Season.REGISTERED, Client.PASSWORD)
                    .buy("hammer", Season.HAMMER_PRICE)
                    .ok();

            server.passTime(Duration.ofHours(1));
            assertThat(openGames).isNotEmpty();
            int coinsBefore = coinsOf(openGames.values());
            openGames.forEach(EarlierReleasesTest::assertPlaysToItsEnd);
            assertThat(coinsOf(openGames.values())).isGreaterThan(coinsBefore);
            Client admin = server.stranger()
                    .with("Authorization", "Bearer " + memory.players().get(0).token());
            assertThat(admin.get("admin/settings/road").ok().has("enabled"))
                    .as("whether the road is decided, which on a server from before it only an admin may do")
                    .isEqualTo(!release.toString().equals("0.1.0"));
            assertThat(admin.get("admin/events").ok().get("items").isEmpty())
                    .as("whether the calendar is empty, as an upgrade to the first release with events leaves it")
                    .isEqualTo(release.toString().equals("0.1.0"));
            for (JsonNode player : admin.get("admin/players").ok().get("items")) {
                assertBalancesEqualLedger(
                        admin, "admin/players/" + player.get("id").asString());
            }
            assertThat(server.stranger().asGuest().coins()).isPositive();
        }
    }

    private static void assertStarsWaitInTheGarden(Client player) {
        JsonNode garden = player.get("me/garden").ok();
        assertThat(garden.get("stars").asInt())
                .isPositive()
                .isEqualTo(player.get("me").ok().get("stars").asInt());
        player.post("me/garden/" + garden.at("/tasks/0/id").asString(), "{}").ok();
    }

    private static void assertPlaysToItsEnd(String route, Client player) {
        RemoteGame remote = new RemoteGame(player, player.get(route).ok());
        String leaderboard = "leaderboards/" + remote.started().get("levelId").asString();
        JsonNode scores = player.get(leaderboard).ok().get("items");
        int coins = player.coins();
        Game game = SavedGames.replay(remote.started());
        int sequence = remote.started().get("sequence").asInt();
        int batch = remote.started().get("kind").asString().equals("coop") ? 1 : 500;

        List<Map<String, Object>> inputs = SavedGames.playOn(game, Integer.MAX_VALUE);
        for (int sent = 0; sent < inputs.size(); sent += batch) {
            remote.send(sequence + sent, inputs.subList(sent, Math.min(inputs.size(), sent + batch)))
                    .ok();
        }

        assertThat(game.status()).as(route).isNotEqualTo(Status.PLAYING);
        JsonNode ended = remote.current();
        assertThat(ended.get("state")).isEqualTo(SavedGames.stateOf(game));
        assertThat(ended.get("rulesVersion")).isEqualTo(remote.started().get("rulesVersion"));
        assertThat(ended.at("/reward/stars").asInt()).isEqualTo(game.stars());
        assertThat(player.coins() - coins).isEqualTo(ended.at("/reward/coins").asInt());
        assertThat(ended.get("ranked").asBoolean()).isFalse();
        assertThat(player.get(leaderboard).ok().get("items")).isEqualTo(scores);
    }

    private static int coinsOf(Collection<Client> players) {
        return players.stream().distinct().mapToInt(Client::coins).sum();
    }

    private static void assertBalancesEqualLedger(Client admin, String route) {
        JsonNode player = admin.get(route).ok();
        Map<String, Long> sums = admin.get(route + "/ledger?limit=200")
                .ok()
                .get("items")
                .valueStream()
                .collect(Collectors.toMap(
                        entry -> entry.get("asset").asString(),
                        entry -> entry.get("amount").asLong(),
                        Long::sum));

        assertThat(player.get("coins").asLong()).isEqualTo(sums.getOrDefault("coins", 0L));
        player.get("boosters")
                .forEachEntry((booster, stock) -> assertThat(stock.asLong()).isEqualTo(sums.getOrDefault(booster, 0L)));
    }
}
