package dev.gemfall.client.game.parts.events;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.FakePlatform;
import org.junit.jupiter.api.Test;

class PriceRiseGuardTest {
    private final FakePlatform timers = new FakePlatform();
    private final PriceRiseGuard guard = new PriceRiseGuard(timers);

    @Test
    void aRisenPriceIsPaidOnlyAfterAPauseInTheTapping() {
        guard.noteShown("hammer", 50);
        assertThat(guard.letsBuy("hammer")).isTrue();

        guard.noteShown("hammer", 150);
        for (int tap = 0; tap < 10; tap++) {
            timers.pass(0.6);
            assertThat(guard.letsBuy("hammer")).isFalse();
        }
        assertThat(guard.letsBuy("dice")).isTrue();

        timers.pass(2.1);
        assertThat(guard.letsBuy("hammer")).isTrue();
        assertThat(guard.letsBuy("hammer")).isTrue();
    }

    @Test
    void aPriceThatFallsHoldsNothing() {
        guard.noteShown("hammer", 150);
        guard.noteShown("hammer", 50);

        assertThat(guard.letsBuy("hammer")).isTrue();
    }
}
