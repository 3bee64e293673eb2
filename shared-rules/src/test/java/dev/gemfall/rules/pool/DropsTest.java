package dev.gemfall.rules.pool;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.testing.Pools;
import dev.gemfall.rules.testing.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DropsTest {
    private static final String LEVEL = "{maxObjectLevel: 1, maxProducedObjectCount: 40}";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                             | 300
            {timerCountdownTime: 2}                        | 120
            {timerSpeedFactor: 2.5}                        | 120
            {timerSpeedFactor: 6}                          | 60
            {timerCountdownTime: 0.2}                      | 60""")
    void oneDropsAtTheStartAndThenOneEveryCountdownOverTheFactorButNeverUnderASecond(String config, int interval) {
        List<Event> events = new ArrayList<>();
        Game game = Levels.read(Trees.parse(LEVEL))
                .with(Pools.kit(Trees.parse(config), 1))
                .start(1, Stakes.REAL, events);
        game.play(new PoolInput.Wait(3 * interval), events);
        assertThat(events)
                .filteredOn(PoolEvent.Dropped.class::isInstance)
                .extracting("tick")
                .containsExactly(0, interval, 2 * interval, 3 * interval);
    }

    @Test
    void eachTapAddsAHalfUpToTheGreatestFactor() {
        PoolGame game = Pools.start(LEVEL, "{timerSpeedFactorMax: 2.25}", 1, 1);
        assertThat(IntStream.range(0, 4).mapToObj(tick -> factorAfter(game, new PoolInput.Hurry(tick))))
                .containsExactly(1.5, 2.0, 2.25, 2.25);
    }

    @Test
    void twoSecondsAfterTheLastTapTheFactorEasesBackByAHalfASecond() {
        PoolGame game = Pools.start(LEVEL, "{}", 1, 1);
        IntStream.range(0, 4).forEach(tap -> game.play(new PoolInput.Hurry(0)));
        assertThat(factorAfter(game, new PoolInput.Wait(120))).isEqualTo(3);
        assertThat(factorAfter(game, new PoolInput.Wait(180))).isCloseTo(2.5, within(1e-9));
        assertThat(factorAfter(game, new PoolInput.Wait(900))).isEqualTo(1);
    }

    private static double factorAfter(PoolGame game, PoolInput input) {
        game.play(input);
        return game.position().timer().factor();
    }
}
