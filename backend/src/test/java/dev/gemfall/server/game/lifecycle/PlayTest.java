package dev.gemfall.server.game.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class PlayTest {
    /** The first swap wins with one star; the second, then the first, with three. */
    private static final String TWO_WAYS = """
            {deal: false, refill: false, collect: '0:3', stars: [60, 60], tiles: ['0 1 0 0', '# # # #', '2 3 2 2']}""";

    private static final JsonNode WIN = Client.json("{type: 'swap', from: [0, 0], to: [1, 0]}");
    private static final JsonNode DETOUR = Client.json("{type: 'swap', from: [0, 2], to: [1, 2]}");

    private final TestServer server;
    private final Client player;

    PlayTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
    }

    @Test
    void aClientThatRunsTheRulesCanDoWithoutEventsAndState() {
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        Map<String, Object> batch = Map.of(
                "sequence",
                0,
                "inputs",
                List.of(player.get(game.path() + "/hint").ok().get("input")),
                "events",
                false,
                "state",
                false);

        JsonNode answer = player.post(game.path() + "/inputs", batch).ok();

        JsonNode whole = player.get(game.path()).ok().get("state");
        assertThat(answer.get("events")).isEmpty();
        assertThat(answer.get("state").propertyNames()).containsExactly("status", "hash");
        assertThat(answer.at("/state/status")).isEqualTo(whole.get("status"));
        assertThat(answer.at("/state/hash")).isEqualTo(whole.get("hash"));
        assertThat(player.post(game.path() + "/inputs", batch).ok()).isEqualTo(answer);
    }

    @Test
    void followingTheHintsWinsPaysAndUnlocksTheNextLevel() {
        assertThat(unlocked()).startsWith(true, false, false, false, false);
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);

        JsonNode answer = game.started();
        while (answer.at("/state/status").asString().equals("playing")) {
            answer = game.send(
                            answer.get("sequence").asInt(),
                            List.of(player.get(game.path() + "/hint").ok().get("input")))
                    .ok();
            assertThat(answer.get("events")).isNotEmpty();
        }

        int stars = answer.at("/reward/stars").asInt();
        assertThat(answer.at("/state/status").asString()).isEqualTo("won");
        assertThat(answer.at("/reward/coins").asInt())
                .isEqualTo(20 + 10 * stars)
                .isEqualTo(player.earned());
        assertThat(player.get("levels").ok().at("/items/0/stars").asInt())
                .isEqualTo(stars)
                .isPositive();
        assertThat(unlocked()).startsWith(true, true, false, false, false);
        assertThat(player.get("me/ledger").ok().at("/items/0/reason").asString())
                .isEqualTo("win");
        assertThat(player.get("me").ok().get("openGames")).isEmpty();
        player.get(game.path() + "/hint").problem(409, "game_over");
    }

    @Test
    void aLockedOrUnknownLevelDoesNotStart() {
        player.post("games", "{level: 'morning-dew'}").problem(403, "level_locked");
        player.post("games", "{level: 'nowhere'}").problem(404, "no_such_level");
        player.post("games", Map.of("level", "a\0b")).problem(404, "no_such_level");
        player.post("games", "{}").problem(400, "invalid_request");
    }

    @Test
    void aLevelPaysOnlyWhatExceedsItsBestPayout() {
        String level = server.addLevel(player, TWO_WAYS);
        List<JsonNode> rewards = Stream.of(List.of(WIN), List.of(WIN), List.of(DETOUR, WIN), List.of(WIN))
                .map(inputs ->
                        RemoteGame.start(player, level).send(0, inputs).ok().get("reward"))
                .toList();

        assertThat(rewards)
                .containsExactlyElementsOf(Client.json(
                        "[{coins: 30, stars: 1}, {coins: 0, stars: 1}, {coins: 20, stars: 3}, {coins: 0, stars: 1}]"));
        assertThat(player.earned()).isEqualTo(50);
        JsonNode summary = player.get("levels/" + level).ok();
        assertThat(summary.get("stars").asInt()).isEqualTo(3);
        assertThat(summary.get("pays")).isEqualTo(Client.json("[0, 0, 0]"));
    }

    @Test
    void theWinningInputSentTwentyTimesAtOncePaysOnce() {
        RemoteGame game = RemoteGame.start(player, server.addLevel(player, TWO_WAYS));

        List<JsonNode> answers =
                AtOnce.times(20, i -> game.send(0, List.of(WIN)).ok());

        assertThat(answers)
                .extracting(answer -> answer.get("reward"))
                .containsOnly(Client.json("{coins: 30, stars: 1}"));
        assertThat(answers)
                .extracting(answer -> answer.get("state"))
                .containsOnly(game.current().get("state"));
        assertThat(player.earned()).isEqualTo(30);
        assertThat(player.get("me/ledger").ok().get("items"))
                .filteredOn(entry -> entry.get("asset").asString().equals("coins"))
                .extracting(entry -> entry.get("reason").asString())
                .containsExactly("win", "welcome");
    }

    @Test
    void ofDifferentInputsSentAtOnceOneCounts() {
        RemoteGame game = RemoteGame.start(player, server.addLevel(player, TWO_WAYS));

        List<Integer> statuses = AtOnce.times(
                10, i -> game.send(0, List.of(i % 2 == 0 ? WIN : DETOUR)).status());

        assertThat(statuses)
                .containsOnly(200, 409)
                .filteredOn(status -> status == 200)
                .hasSize(5);
        assertThat(game.current().get("sequence").asInt()).isEqualTo(1);
    }

    @Test
    void aWinWhosePaymentFailsIsNotStoredEither() {
        RemoteGame game = RemoteGame.start(player, server.addLevel(player, TWO_WAYS));
        UUID id = UUID.fromString(game.id());
        server.sql()
                .sql("INSERT INTO reward VALUES (?, ?, 0, 1)")
                .params(id, player.id())
                .update();

        assertThat(game.send(0, List.of(WIN)).status()).isEqualTo(500);
        assertThat(game.current()).isEqualTo(game.started());

        server.sql().sql("DELETE FROM reward WHERE game_id = ?").param(id).update();
        assertThat(game.send(0, List.of(WIN)).ok().at("/reward/coins").asInt()).isEqualTo(30);
    }

    @Test
    void aLevelThatItsPaintedLinesWinPaysAtOnce() {
        String level = server.addLevel(player, "{deal: false, collect: '0:3', tiles: ['0 0 0', '. . .', '. . .']}");
        assertThat(RemoteGame.start(player, level).started().at("/reward/coins").asInt())
                .isEqualTo(30)
                .isEqualTo(player.earned());
    }

    @Test
    void aLostGamePaysNothingAndStaysOpen() {
        RemoteGame game =
                RemoteGame.start(player, server.addLevel(player, TWO_WAYS.replace("deal:", "moves: 1, deal:")));

        assertThat(game.send(0, List.of(DETOUR)).ok().get("reward")).isEqualTo(Client.json("{coins: 0, stars: 0}"));
        game.send(1, List.of(WIN)).problem(422, "game_over");
        assertThat(player.get("me").ok().at("/openGames/0/status").asString()).isEqualTo("lost");
    }

    @Test
    void startingAGameAbandonsTheOpenOne() {
        RemoteGame first = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        first.playHint();
        List<String> started = AtOnce.times(
                8, i -> RemoteGame.start(player, RemoteGame.FIRST_LEVEL).id());

        assertThat(player.get("me").ok().get("openGames"))
                .singleElement()
                .satisfies(open -> assertThat(open.get("id").asString()).isIn(started));
        assertThat(first.current().get("open").asBoolean()).isFalse();
    }

    @Test
    void deletingAGameAbandonsIt() {
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);

        assertThat(player.delete(game.path()).status()).isEqualTo(204);
        assertThat(game.current().get("open").asBoolean()).isFalse();
        game.send(0, game.botInputs()).problem(422, "game_abandoned");
        assertThat(player.earned()).isZero();
    }

    @Test
    void aRepeatedIdempotencyKeyGivesTheFirstAnswer(Client other) {
        Client keyed = player.with("Idempotency-Key", "once");
        List<JsonNode> answers = AtOnce.times(
                8, i -> RemoteGame.start(keyed, RemoteGame.FIRST_LEVEL).started());

        assertThat(answers).containsOnly(answers.get(0));
        keyed.post("games", "{level: 'morning-dew'}").problem(422, "idempotency_key_reused");
        assertThat(RemoteGame.start(other.with("Idempotency-Key", "once"), RemoteGame.FIRST_LEVEL)
                        .started())
                .isNotEqualTo(answers.get(0));
    }

    @Test
    void collectedCoinsArePaidWithAWin() {
        String level = server.addLevel(player, TWO_WAYS.replace("'# # # #'", "'# piggy piggy #'"));
        assertThat(RemoteGame.start(player, level)
                        .send(0, List.of(WIN))
                        .ok()
                        .at("/reward/coins")
                        .asInt())
                .isEqualTo(32)
                .isEqualTo(player.earned());
    }

    @Test
    void aGameOfOtherRulesIsNotReplayed() {
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        server.sql()
                .sql("UPDATE game SET rules_version = 99 WHERE id = ?")
                .param(UUID.fromString(game.id()))
                .update();
        player.get(game.path()).problem(409, "other_rules_version");
    }

    @Test
    void anAppWithNewerRulesGetsAGameOfTheLowestVersionThatPlaysItsLevel() {
        JsonNode game = player.post("games", "{level: 'first-sprouts', rulesVersion: 99}")
                .ok();

        assertThat(game.get("rulesVersion").asInt()).isOne();
    }

    @Test
    void anAppWithOlderRulesIsToldSoBeforeItStakesALife() {
        JsonNode refusal = player.post("games", "{level: 'first-sprouts', rulesVersion: 0}")
                .problem(409, "rules_too_old");
        assertThat(player.lives()).isEqualTo(5);

        player.post("games", Map.of("level", RemoteGame.FIRST_LEVEL, "rulesVersion", refusal.get("rulesVersion")))
                .ok();
    }

    private List<Boolean> unlocked() {
        return player.get("levels")
                .ok()
                .get("items")
                .valueStream()
                .map(level -> level.get("unlocked").asBoolean())
                .toList();
    }
}
