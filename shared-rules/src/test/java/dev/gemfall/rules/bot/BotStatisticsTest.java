package dev.gemfall.rules.bot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.gemfall.rules.bot.strategy.BotGameOutcome;
import dev.gemfall.rules.bot.strategy.BotStrength;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BotStatisticsTest {
    private final BotStatistics tally = new BotStatistics(BotStrength.GREEDY, new FakePlaytest(3, 0));

    @ParameterizedTest
    @CsvSource({"81, 263, 0.2553, 0.3662", "15, 148, 0.0624, 0.1605", "0, 20, 0, 0.1611", "20, 20, 0.8389, 1"})
    void theIntervalIsWilsons(int wins, int games, double low, double high) {
        IntStream.range(0, games).forEach(game -> add(game < wins ? 1 : BotGameOutcome.NEVER, 0));

        assertThat(tally.winRateLow()).isCloseTo(low, within(0.0001));
        assertThat(tally.winRateHigh()).isCloseTo(high, within(0.0001));
    }

    @Test
    void aWinPastTheLimitCountsOnlyInTheCurve() {
        List.of(2, 3, 3, 10, BotGameOutcome.NEVER).forEach(needed -> add(needed, 100 * needed));

        assertThat(tally.wins()).isEqualTo(3);
        assertThat(tally.curve())
                .hasSize(10)
                .startsWith(
                        new BotStatistics.Point(1, 0, 0),
                        new BotStatistics.Point(2, 1, 0.2),
                        new BotStatistics.Point(3, 2, 0.6))
                .endsWith(new BotStatistics.Point(9, 0, 0.6), new BotStatistics.Point(10, 1, 0.8));
        assertThat(tally.limitFor(0.6)).isEqualTo(3);
        assertThat(tally.limitFor(0.7)).isEqualTo(10);
        assertThat(tally.limitFor(0.9)).isNull();
        assertThat(tally.suggestedStars()).containsExactly(300, 300);
    }

    @Test
    void starsAreRoundScoresThatTwoInThreeAndOneInFourWinsReach() {
        IntStream.rangeClosed(1, 12).forEach(game -> add(1, 1111 * game));

        assertThat(tally.suggestedStars()).containsExactly(5500, 11_000);
    }

    @Test
    void withoutAWinThereAreNoStarsAndNoReplay() {
        add(4, 100);

        assertThat(tally.suggestedStars()).isNull();
        assertThat(tally.shortestWin()).isNull();
    }

    private void add(int needed, int score) {
        tally.add(new BotGameOutcome(1, List.of(), needed, score, 0, false));
    }
}
