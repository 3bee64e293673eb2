package dev.gemfall.server.core.time;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.testing.Trees;
import dev.gemfall.rules.tree.FieldReader;
import java.time.Instant;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WindowTest {
    private static final String WEEKENDS =
            "from: '2027-01-02T00:00:00Z', until: '2027-01-04T00:00:00Z', repeat: 'weekly'";

    @Test
    void aRoundHasItsStartButNotItsEnd() {
        Window weekends = read(WEEKENDS);

        assertThat(weekends.roundAt(at("01-01T23:59:59.999"))).isEmpty();
        assertThat(weekends.roundAt(at("01-02T00:00:00"))).contains(span("01-02T00:00:00", "01-04T00:00:00"));
        assertThat(weekends.roundAt(at("12-26T23:59:59.999"))).contains(span("12-25T00:00:00", "12-27T00:00:00"));
        assertThat(weekends.roundAt(at("12-27T00:00:00"))).isEmpty();
    }

    @Test
    void theEndOfTheRepeatsCutsItsRoundShort() {
        Window weekends = read(WEEKENDS + ", repeatUntil: '2027-01-09T13:00:00+01:00'");

        assertThat(weekends.roundsIn(span("01-03T00:00:00", "03-01T00:00:00")))
                .containsExactly(span("01-02T00:00:00", "01-04T00:00:00"), span("01-09T00:00:00", "01-09T12:00:00"));
        assertThat(weekends.hasRoundAfter(at("01-04T00:00:00"))).isTrue();
        assertThat(weekends.hasRoundAfter(at("01-09T12:00:00"))).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            from: '2027-06-07T00:00Z', until: '2027-06-12T00:00Z'                  |
            from: '2027-06-07T00:00Z', until: '2027-06-12T00:01Z'                  | 06-12T00:00:00
            from: '2026-06-01T00:00Z', until: '2028-01-01T00:00Z'                  | 01-02T00:00:00
            from: '2027-03-01T18:00Z', until: '2027-03-01T19:00Z', repeat: 'daily' | 03-06T18:00:00
            from: '2027-03-01T00:00Z', until: '2027-03-06T00:00Z', repeat: 'weekly'|
            """)
    void findsWhereAnotherOverlapsIt(String other, String first) {
        Optional<Instant> expected = Optional.ofNullable(first).map(WindowTest::at);

        assertThat(read(WEEKENDS).firstOverlap(read(other), at("01-01T00:00:00")))
                .isEqualTo(expected);
        assertThat(read(other).firstOverlap(read(WEEKENDS), at("01-01T00:00:00")))
                .isEqualTo(expected);
    }

    private static Window read(String keys) {
        FieldReader fields = FieldReader.of(Trees.parse("{" + keys + "}"), "A window");
        Window window = Window.read(fields);
        fields.finish();
        return window;
    }

    private static TimeSpan span(String from, String until) {
        return new TimeSpan(at(from), at(until));
    }

    private static Instant at(String time) {
        return Instant.parse("2027-" + time + "Z");
    }
}
