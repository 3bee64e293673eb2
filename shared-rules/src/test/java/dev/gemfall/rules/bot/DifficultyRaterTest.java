package dev.gemfall.rules.bot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.bot.strategy.BotGameOutcome;
import dev.gemfall.rules.bot.strategy.BotStrength;
import dev.gemfall.rules.bot.strategy.EffortCounter;
import dev.gemfall.rules.bot.strategy.Playtest;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.mode.Mode;
import dev.gemfall.rules.testing.RandomGames;
import dev.gemfall.rules.testing.Trees;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DifficultyRaterTest {
    private static final String SMALL = "columns: 6, rows: 6, gems: '0-4', bonuses: true, ";
    private static final String WITH_PLUS_FIVE =
            "gems: '0-3', collect: '0:30', tiles: ['. . . . .', '. . . . .', '. . . . .', '. . . . .', '.+plus5 . . . .+plus5'], ";
    private static final String POOL = "maxObjectLevel: 1, maxProducedObjectCount: 8, ";

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                SMALL + "collect: '0:20', moves: %d | 3",
                WITH_PLUS_FIVE + "moves: %d | 2",
                WITH_PLUS_FIVE + "seconds: %d | 4",
                POOL + "duration: %d | 6"
            })
    void theCurveTellsWhatAnotherLimitWouldGive(String level, int limit) {
        BotStatistics tight = greedy(level.formatted(limit), 20);

        assertThat(tight.winRate()).isLessThan(0.3);
        for (double rate : List.of(0.3, 0.6, 0.9)) {
            int needed = tight.limitFor(rate);
            assertThat(rater(level.formatted(needed))
                            .play(BotStrength.GREEDY, 20)
                            .winRate())
                    .isEqualTo(tight.curve().get(needed - 1).winRate())
                    .isGreaterThanOrEqualTo(rate);
            assertThat(rater(level.formatted(needed - 1))
                            .play(BotStrength.GREEDY, 20)
                            .winRate())
                    .isLessThan(rate);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                SMALL + "collect: '0:12', moves: 12",
                SMALL + "collect: '0:12', seed: 7",
                SMALL + "targetScore: 500, seconds: 30",
                WITH_PLUS_FIVE + "moves: 9",
                POOL + "duration: 30",
                POOL + "duration: -1"
            })
    void everyWinIsOneForAPlayerToo(String document) {
        Level level = level(document);
        Playtest playtest = Mode.named(level.mode()).playtest(level);
        List<BotGameOutcome> wins = new ArrayList<>();
        for (BotStrength bot : BotStrength.values()) {
            IntStream.range(0, 4).forEach(seed -> wins.add(playtest.play(bot, seed, true, new EffortCounter())));
        }
        wins.removeIf(game ->
                game.needed() == BotGameOutcome.NEVER || (playtest.limit() > 0 && game.needed() > playtest.limit()));

        assertThat(wins).isNotEmpty().allSatisfy(win -> {
            Game game = Replay.of(
                    level,
                    win.seed(),
                    Stakes.REAL,
                    win.inputs().stream().map(Input::toTree).toList());
            assertThat(game.status()).isEqualTo(Status.WON);
            assertThat(!playtest.starsAreForScore() || game.score() == win.score())
                    .isTrue();
        });
    }

    @Test
    void onAnyBoardABotsGameIsLegalAndEndsAsItIsCounted() {
        for (int seed = 0; seed < 100; seed++) {
            Map<String, Object> document = new LinkedHashMap<>(new RandomGames(seed).level());
            document.remove("seconds");
            document.remove("moves");
            document.put(seed % 2 == 0 ? "moves" : "seconds", 6);
            Level level = Levels.read(document);

            BotGameOutcome outcome = Mode.named(level.mode())
                    .playtest(level)
                    .play(List.of(BotStrength.values()).get(seed % 3), seed, false, new EffortCounter());

            Game game = Replay.of(
                    level,
                    seed,
                    Stakes.REAL,
                    outcome.inputs().stream().map(Input::toTree).toList());
            assertThat(game.status() == Status.WON)
                    .as("%s", document)
                    .isEqualTo(outcome.needed() != BotGameOutcome.NEVER);
            assertThat(game.score()).isEqualTo(outcome.score());
        }
    }

    @Test
    void aRatingIsTheSameEachTime() {
        String level = SMALL + "collect: '0:20', moves: 10";

        assertThat(greedy(level, 10).curve()).isEqualTo(greedy(level, 10).curve());
    }

    @Test
    void gamesDifferEvenIfTheLevelFixesItsSeed() {
        assertThat(greedy(SMALL + "collect: '0:60', seed: 7", 20).curve())
                .filteredOn(point -> point.wins() > 0)
                .hasSizeGreaterThan(1);
    }

    @Test
    void theLookaheadBotPlaysFewerGamesUnlessItIsAskedFor() {
        DifficultyRater rater = rater(SMALL + "collect: '0:3', moves: 2");
        AtomicInteger played = new AtomicInteger();

        assertThat(rater.rate(BotStrength.GREEDY, 120, played::incrementAndGet))
                .extracting(BotStatistics::games)
                .containsExactly(120, 120, 12);
        assertThat(played).hasValue(rater.gamesInAll(BotStrength.GREEDY, 120));
        assertThat(rater.rate(BotStrength.LOOKAHEAD, 20, () -> {}))
                .extracting(BotStatistics::games)
                .containsOnly(20);
    }

    @Test
    void shufflesAreCountedUpToTheLimit() {
        String cramped = "columns: 4, rows: 4, gems: '0-5', shuffleWhenStuck: true, collect: '0:9999', moves: ";

        assertThat(greedy(cramped + 5, 10).shufflesPerGame())
                .isPositive()
                .isLessThan(greedy(cramped + 30, 10).shufflesPerGame())
                .isEqualTo(rater(cramped + 5).play(BotStrength.GREEDY, 10).shufflesPerGame());
    }

    @Test
    void aLevelWithoutGoalsIsNeverWon() {
        assertThat(greedy(SMALL + "moves: 3", 2).wins()).isZero();
        assertThat(greedy(SMALL + "moves: 0", 2).cutShort()).isZero();
        assertThat(rater(SMALL + "moves: 3").anyBotWins(() -> {})).isFalse();
    }

    @Test
    void theSearchForAWinStopsAtTheFirst() {
        AtomicInteger played = new AtomicInteger();

        assertThat(rater(SMALL + "targetScore: 1").anyBotWins(played::incrementAndGet))
                .isTrue();
        assertThat(played).hasValue(1);
    }

    @Test
    void aBoardThatRunsDryIsLostUnderAnyLimit() {
        String level =
                "deal: false, refill: false, moves: 1, targetScore: 9999, tiles: ['0 1 0 0', '# # # #', '2 3 2 2']";

        assertThat(greedy(level, 3).limitFor(0.1)).isNull();
        assertThat(rater(level).anyBotWins(() -> {})).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"columns: 6, rows: 6, gems: '0-3'", "columns: 16, rows: 16, gems: '0-1'"})
    void aGameThatWouldNeverEndIsCutShort(String board) {
        BotStatistics tally =
                rater(board + ", bonuses: true, collect: '0:2000000000'").play(BotStrength.RANDOM, 1);

        assertThat(tally.cutShort()).isOne();
        assertThat(tally.wins()).isZero();
    }

    @Test
    void costlyGamesAreFewer() {
        Playtest secondAGame = new FakePlaytest(10, (int) EffortCounter.STEPS_PER_SECOND);

        assertThat(new DifficultyRater(secondAGame).rate(BotStrength.GREEDY, 500, () -> {}))
                .extracting(BotStatistics::games)
                .containsExactly(3, 10, 3);
    }

    private static Level level(String keys) {
        return Levels.read(Trees.parse("{" + keys + "}"));
    }

    private static DifficultyRater rater(String keys) {
        return new DifficultyRater(level(keys));
    }

    /** Played on past the limit. */
    private static BotStatistics greedy(String keys, int games) {
        Level level = level(keys);
        Playtest playtest = Mode.named(level.mode()).playtest(level);
        BotStatistics tally = new BotStatistics(BotStrength.GREEDY, playtest);
        IntStream.rangeClosed(1, games)
                .forEach(seed -> tally.add(playtest.play(BotStrength.GREEDY, seed, true, new EffortCounter())));
        return tally;
    }
}
