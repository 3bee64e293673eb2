package dev.gemfall.server.content.rating;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.bot.strategy.BotStrength;
import dev.gemfall.rules.testing.Trees;
import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class RatingTest {
    private static final String BOARD = "{columns: 6, rows: 6, gems: '0-4', bonuses: true, moves: 6, collect: '0:12'}";
    private static final String POOL = "{maxObjectLevel: 1, maxProducedObjectCount: 6, duration: 40}";
    private static final String HOPELESS =
            "{deal: false, refill: false, moves: 2, targetScore: 9999, tiles: ['0 1 0 0', '# # # #', '2 3 2 2']}";

    private final TestServer server;
    private final LevelRater ratings;

    RatingTest(TestServer server) {
        this.server = server;
        ratings = server.bean(LevelRater.class);
    }

    @Test
    void aRatingSaysHowHardALevelIsForBots() {
        JsonNode rating = rate("{games: 40, level: " + BOARD + "}").ok();

        assertThat(rating.get("note").asString()).contains("not people's");
        assertThat(rating.get("bot").asString()).isEqualTo("greedy");
        assertThat(rating.get("unit").asString()).isEqualTo("moves");
        assertThat(rating.get("limit").asInt()).isEqualTo(6);
        assertThat(rating.get("winRate").asDouble())
                .isEqualTo(rating.get("wins").asInt() / 40.0)
                .isEqualTo(rating.at("/curve/5/winRate").asDouble())
                .isStrictlyBetween(
                        rating.get("winRateLow").asDouble(),
                        rating.get("winRateHigh").asDouble());
        assertThat(rating.at("/limitFor/8/limit").asInt()).isGreaterThan(6);
        assertThat(rating.get("suggestedStars")).hasSize(2);
        assertThat(rating.get("bots"))
                .extracting(bot -> bot.get("bot").asString() + " " + bot.get("games"))
                .containsExactly("random 40", "greedy 40", "lookahead 10");
    }

    @ParameterizedTest
    @ValueSource(strings = {BOARD, POOL})
    void itsReplayWinsInASimulation(String level) {
        JsonNode replay =
                rate("{games: 5, bot: 'lookahead', level: " + level + "}").ok().get("replay");

        JsonNode game = server.admin()
                .post(
                        "admin/simulations",
                        Map.of("level", Trees.parse(level), "seed", replay.get("seed"), "inputs", replay.get("inputs")))
                .ok();

        assertThat(game.at("/state/status").asString()).isEqualTo("won");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{level: {}, games: 0} | 400 | invalid_request | games",
                "{level: {}, games: 10001} | 400 | invalid_request | games",
                "{level: {}, bot: 'clever'} | 400 | invalid_request | bot",
                "{games: 1} | 400 | invalid_request | level",
                "{level: {rows: 99}} | 422 | bad_level | rows",
                "{level: {maxObjectLevel: 1, duration: 1}} | 422 | bad_level | duration"
            })
    void aBadRequestNamesItsFault(String body, int status, String code, String path) {
        assertThat(rate(body).problem(status, code).at("/faults/0/path").asString())
                .isEqualTo(path);
    }

    @Test
    void aRatingIsFoundAgainWhateverTheNameAndTheOrderOfKeys() {
        Rating rating = ratings.rate(Trees.parse("{name: 'Before', columns: 5, rows: 5, moves: 2, collect: '1:3'}"));
        rate("{games: 3, level: {columns: 5, rows: 5, moves: 2, collect: '1:3'}}")
                .ok();
        List<Map<String, Object>> levels = List.of(
                Trees.object("{columns: 5, rows: 5, moves: 3, collect: '1:3'}"),
                Trees.object("{collect: '1:3', moves: 2, rows: 5, columns: 5, name: 'After'}"));

        assertThat(server.statementsFor(() -> assertThat(ratings.latest(levels)).containsExactly(null, rating)))
                .isOne();
        assertThat(ratings.latest(List.of())).isEmpty();
    }

    @Test
    void aPoolLevelsRatingHoldsForOneConfig() {
        List<Map<String, Object>> pool = List.of(Trees.object(POOL));
        rate("{games: 2, level: " + POOL + "}").ok();

        server.withSetting(
                "pool-config",
                "{objectsMass: 7}",
                () -> assertThat(ratings.latest(pool)).containsOnlyNulls());

        assertThat(ratings.latest(pool).get(0).unit()).isEqualTo("seconds");
    }

    @Test
    void whetherAnyBotWinsIsKnownWithOrWithoutARating() {
        assertThat(ratings.anyBotWins(Trees.parse("{moves: 9, targetScore: 11}")))
                .isTrue();
        assertThat(ratings.anyBotWins(Trees.parse(HOPELESS))).isFalse();
        assertThat(rate("{games: 2, level: " + HOPELESS + "}")
                        .ok()
                        .get("replay")
                        .isNull())
                .isTrue();
        assertThat(ratings.anyBotWins(Trees.parse(HOPELESS))).isFalse();
    }

    @Test
    void theStoreKeepsARatingForEveryLevelBeyondItsUsualNumber() {
        server.sql().sql("""
                INSERT INTO rating SELECT 'old ' || n, 'greedy', 1, false, '{}', timestamptz '2001-01-01' + n * interval '1 second'
                FROM generate_series(1, 5100 + (SELECT count(*) FROM level)) n""").update();
        server.bean(RatingStore.class).renew(List.of("old 1"), BotStrength.GREEDY);

        rate("{games: 1, level: " + BOARD + "}").ok();

        assertThat(server.sql()
                        .sql("SELECT (SELECT count(*) FROM rating) - count(*) FROM level")
                        .query(Integer.class)
                        .single())
                .isEqualTo(5000);
        assertThat(server.sql()
                        .sql("DELETE FROM rating WHERE level_hash LIKE 'old %' RETURNING level_hash")
                        .query(String.class)
                        .list())
                .contains("old 1")
                .doesNotContain("old 2");
    }

    private Answer rate(String body) {
        return server.admin().post("admin/ratings", body);
    }
}
