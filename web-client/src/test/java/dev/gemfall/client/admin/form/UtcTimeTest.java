package dev.gemfall.client.admin.form;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class UtcTimeTest {
    @Test
    void anInstantIsReadInUtcWhateverItsOffset() {
        assertThat(Stream.of(
                        "2027-03-01T00:30",
                        "2027-03-01T00:30:00Z",
                        "2027-03-01T00:30:00.750Z",
                        "2027-03-01T02:00:00+01:30",
                        "2027-02-28T19:30-05:00"))
                .allSatisfy(text -> assertThat(UtcTime.parse(text).instant()).isEqualTo("2027-03-01T00:30:00Z"));
    }

    @Test
    void whatIsNoTimeIsNull() {
        assertThat(Stream.of(
                        "",
                        "codes-01T00:00",
                        "2027-02-30T00:00",
                        "2027-13-01T00:00",
                        "2027-01-01T00:00:",
                        "12027-01-01T00:00",
                        7))
                .allSatisfy(value -> assertThat(UtcTime.parse(value)).isNull());
    }

    @Test
    void itAgreesWithTheJdkAcrossLeapDaysAndPast2038() {
        for (long second = -100_000; second < 5_000_000_000L; second += 9_876_543) {
            assertThat(UtcTime.ofEpochSecond((double) second).instant())
                    .isEqualTo(Instant.ofEpochSecond(second).toString());
        }
    }

    @Test
    void timesAndLengthsReadAsWords() {
        assertThat(UtcTime.describe("2027-02-06T09:05:00Z")).isEqualTo("Sat 6 Feb 2027, 09:05 UTC");
        assertThat(DateFormat.length(2 * 86_400 + 3600)).isEqualTo("2 days 1 hour");
        assertThat(DateFormat.length(90 * 60)).isEqualTo("1 hour 30 minutes");
    }
}
