package dev.gemfall.client.admin.form;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.testing.Trees;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TimeWindowTest {
    private static final String WEEKEND = "from: '2027-02-06T00:00:00Z', until: '2027-02-08T00:00:00Z'";

    @Test
    void aWindowHoldsItsStartAndNotItsEnd() {
        assertThat(phases(WEEKEND, "02-05T23:59", "02-06T00:00", "02-07T23:59", "02-08T00:00"))
                .containsExactly("TO_COME", "RUNNING", "RUNNING", "OVER");
        assertThat(phases("", "02-05T23:59")).containsExactly("RUNNING");
    }

    @Test
    void aRepeatingWindowIsOverOnceNoRoundIsLeft() {
        String twice = WEEKEND + ", repeat: 'weekly', repeatUntil: '2027-02-20T00:00:00Z'";
        assertThat(phases(twice, "02-08T00:00", "02-13T00:00", "02-15T00:00", "02-20T00:00"))
                .containsExactly("BETWEEN_ROUNDS", "RUNNING", "OVER", "OVER");
    }

    @Test
    void itReadsAsWords() {
        assertThat(window(WEEKEND).words()).isEqualTo("Sat 6 Feb 2027, 00:00 to Mon 8 Feb 2027, 00:00");
        assertThat(window(WEEKEND + ", repeat: 'weekly'").words())
                .isEqualTo("Weekly for 2 days from Sat 6 Feb 2027, 00:00");
        assertThat(window("").words()).isEqualTo("At any time");
    }

    private static Stream<String> phases(String keys, String... times) {
        return Stream.of(times)
                .map(time -> window(keys).phase(UtcTime.parse("2027-" + time)).name());
    }

    private static TimeWindow window(String keys) {
        return TimeWindow.of(new JsonValue(Trees.parse("{" + keys + "}")));
    }
}
