package dev.gemfall.client.game.screen.pool;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.game.Input;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PoolRemarksTest {
    @Test
    void quickMergesArePraisedAtMostEveryTwentySecondsAndSlowOnesNever() {
        assertThat(secondsOfPraise(1)).containsExactly(4, 24);
        assertThat(secondsOfPraise(3)).isEmpty();
    }

    private static IntStream secondsOfPraise(int secondsApart) {
        PoolRemarks remarks = new PoolRemarks();
        return IntStream.rangeClosed(1, 30)
                .map(merge -> merge * secondsApart)
                .filter(second -> remarks.onMerge(second * Input.TICKS_PER_SECOND) != null);
    }
}
