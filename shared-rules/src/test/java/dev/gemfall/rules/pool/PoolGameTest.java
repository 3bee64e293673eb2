package dev.gemfall.rules.pool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.rules.bot.strategy.PoolBot;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.testing.Pools;
import dev.gemfall.rules.testing.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PoolGameTest {
    private static final String TIMED =
            "{duration: 40, maxObjectLevel: 1, maxProducedObjectLevel: 0, maxProducedObjectCount: 8}";

    private final PoolGame game = Pools.start(TIMED, "{}", 1, 1);
    private final List<Event> events = new ArrayList<>();

    @ParameterizedTest
    @ValueSource(ints = {5, 11})
    void aWinPaysTheMergesAndEachWholeSecondLeft(int perSecond) {
        PoolGame timed = Pools.start(TIMED, "{goldPerLevelSecondsLeft: " + perSecond + "}", 1, 1);
        Pools.playOut(timed, events);
        int secondsLeft = (2400 - timed.position().tick()) / 60;
        assertThat(timed.status()).isEqualTo(Status.WON);
        assertThat(secondsLeft).isPositive();
        assertThat(timed.coins()).isEqualTo(4 * 5 + 2 * 15 + perSecond * secondsLeft);
    }

    @ParameterizedTest
    @CsvSource({"0, 3", "20, 2", "28, 1"})
    void starsFollowTheTimeLeft(int secondsIdle, int stars) {
        game.play(new PoolInput.Wait(secondsIdle * 60));
        Pools.playOut(game, events);
        assertThat(game.stars()).as("%d s left", game.position().secondsLeft()).isEqualTo(stars);
    }

    @Test
    void timeRunsOutAtItsTickHoweverLateTheInputAndExtraGivesThirtySeconds() {
        game.play(new PoolInput.Wait(2399));
        assertRefused("{type: 'booster', booster: 'extra', tick: 2399}", "no_effect");
        game.play(new PoolInput.Grab(999, Integer.MAX_VALUE), events);
        assertThat(events).containsExactly(new PoolEvent.Finished(2400, Status.LOST, 0));
        assertRefused("{type: 'wait', tick: 2401}", "game_over");

        game.play(new PoolInput.Extra(2400));
        assertThat(game.position().secondsLeft()).isEqualTo(30);
        Pools.playOut(game, events);
        assertThat(game.stars()).isEqualTo(1);
    }

    @Test
    void withoutATimeLimitThereIsNoBonusAndTheGameEndsAfterAnHour() {
        PoolGame won = Pools.start("{maxObjectLevel: 0, maxProducedObjectCount: 2}", "{}", 1, 1);
        PoolGame left = won.copy();
        Pools.playOut(won, events);
        left.play(new PoolInput.Wait(Integer.MAX_VALUE));
        assertThat(List.of(won.coins(), won.stars())).containsExactly(15, 3);
        assertThat(left.state()).containsEntry("status", "ended").containsEntry("tick", 216_000);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {type: 'wait', tick: 9}                          | tick_backwards
            {type: 'wait'}                                   | tick_missing
            {type: 'wait', tick: -1}                         | malformed_input
            {type: 'swap', tick: 20}                         | malformed_input
            {type: 'grab', object: 2, tick: 299}             | no_such_object
            {type: 'grab', object: 'one', tick: 20}          | malformed_input
            {type: 'drag', to: [3201, 0], tick: 20}          | outside_pool
            {type: 'drag', to: [0, -2147483648], tick: 20}   | outside_pool
            {type: 'drag', to: [0.5, 0], tick: 20}           | malformed_input
            {type: 'drag', to: [0, 0], tick: 13}             | too_soon
            {type: 'booster', booster: 'hammer', tick: 20}   | malformed_input""")
    void aRefusedInputChangesNothingAndTheGameGoesOn(String input, String code) {
        game.play(new PoolInput.Grab(1, 10));
        game.play(new PoolInput.Drag(0, 0, 10));
        assertRefused(input, code);
        Pools.playOut(game, events);
        assertThat(game.status()).isEqualTo(Status.WON);
    }

    @Test
    void unrankNeedsNoTickAndChangesNothingBeforeOrAfterTheEnd() {
        Input unrank = game.readInput(Trees.parse("{type: 'unrank', discardDraw: true}"));
        assertThat(unrank.unranks()).isTrue();
        assertThat(game.readInput(unrank.toTree())).isEqualTo(unrank);

        for (int tick : List.of(100, 2400)) {
            game.play(new PoolInput.Wait(tick));
            Map<String, Object> before = game.state();
            game.play(unrank, events);
            assertThat(game.state()).isEqualTo(before);
        }

        assertThat(game.status()).isEqualTo(Status.LOST);
        assertThat(events).isEmpty();
    }

    @Test
    void anInputTakesNoDraw() {
        Input hurry = game.readInput(Trees.parse("{type: 'hurry', tick: 5, draw: 7}"));

        assertThat(hurry.withDraw(8)).isEqualTo(new PoolInput.Hurry(5));
        assertThat(hurry.takesDraw()).isFalse();
    }

    @Test
    void dragAndReleaseNeedAGrab() {
        assertRefused("{type: 'drag', to: [0, 0], tick: 5}", "nothing_held");
        assertRefused("{type: 'release', tick: 5}", "nothing_held");
    }

    @Test
    void aFloodInOneTickIsRefused() {
        IntStream.range(0, 16).forEach(tap -> game.play(new PoolInput.Hurry(5)));
        assertRefused("{type: 'hurry', tick: 5}", "too_soon");
        game.play(new PoolInput.Hurry(6));
    }

    @Test
    void inRandomGamesWeightIsKeptRefusalsChangeNothingAndWatchingOrStoringChangesNoHash() {
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed);
            PoolGame played =
                    Pools.start(Pools.randomLevel(random), Pools.kit(Pools.randomConfig(random), 1 + seed % 5), seed);
            PoolGame replayed = played.copy();
            int weight = weightIn(played);
            while (played.status() == Status.PLAYING) {
                PoolInput input = random.nextInt(5) == 0 ? Pools.anything(played, random) : PoolBot.next(played);
                String before = played.hash();
                List<Event> happened = new ArrayList<>();
                try {
                    played.play(input, happened);
                } catch (Refusal refusal) {
                    assertThat(List.of(played.hash(), happened)).containsExactly(before, List.of());
                    continue;
                }
                replayed.advanceTo(Math.min(input.tick(), played.position().tick() - 1), new ArrayList<>());
                replayed = replayed.copy();
                Replay.onto(replayed, List.of(input.toTree()));
                weight +=
                        happened.stream().mapToInt(PoolGameTest::weightAddedBy).sum();
                assertThat(List.of(replayed.hash(), weightIn(played)))
                        .as("seed %d", seed)
                        .containsExactly(played.hash(), weight);
            }
        }
    }

    private static int weightIn(PoolGame game) {
        return game.position().world().balls().stream()
                .mapToInt(ball -> 1 << ball.tier())
                .sum();
    }

    private static int weightAddedBy(Event event) {
        if (event instanceof PoolEvent.Merged merged && merged.into() == null) {
            return -(2 << merged.tier());
        }
        return event instanceof PoolEvent.Dropped dropped ? 1 << dropped.tier() : 0;
    }

    private void assertRefused(String input, String code) {
        String before = game.hash();
        assertThatThrownBy(() -> game.play(game.readInput(Trees.parse(input))))
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(refusal.reason().code()).isEqualTo(code));
        assertThat(game.hash()).isEqualTo(before);
    }
}
