package dev.gemfall.client.game.parts.events;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CountdownTest {
    @Test
    void theTimeLeftIsRoundedDown() {
        assertThat(Stream.of(180_000, 86_399, 3600, 3599, 1, 0, -5)
                        .map(seconds -> Countdown.words(Fixtures.ENGLISH, seconds)))
                .containsExactly(
                        "2 d 2 h left",
                        "23 h 59 min left",
                        "1 h 0 min left",
                        "59:59 left",
                        "0:01 left",
                        "Over",
                        "Over");
    }
}
