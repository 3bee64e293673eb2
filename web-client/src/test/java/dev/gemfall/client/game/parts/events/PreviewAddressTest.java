package dev.gemfall.client.game.parts.events;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PreviewAddressTest {
    @Test
    void itHoldsATimeAndPerhapsALevel() {
        assertThat(Stream.of("2027-02-06-18-00-25", "2027-02-06-18-00", "now").map(PreviewAddress::parse))
                .containsExactly(
                        new PreviewAddress("2027-02-06T18:00:00Z", 25),
                        new PreviewAddress("2027-02-06T18:00:00Z", null),
                        new PreviewAddress(null, null));
    }
}
