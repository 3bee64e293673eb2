package dev.gemfall.client.admin.calendar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.client.admin.form.TimeWindow;
import dev.gemfall.client.admin.form.UtcTime;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MonthLayoutTest {
    /** It begins on a Thursday, and ends on a Friday. */
    private static final LocalDate APRIL = LocalDate.of(2027, 4, 1);

    @Test
    void aBarIsCutAtEachSundayAndAtTheEndsOfTheMonth() {
        assertThat(bars(
                        entry(CalendarKind.QUEST, "long", "03-20T00:00", "04-06T12:00", ""),
                        entry(CalendarKind.CODE, "open", "04-28T09:00", "", "")))
                .containsExactly("long 1-4 in 0", "long 5-6 in 0", "open 28-30 in 0");
    }

    @Test
    void whatEndsAtMidnightLeavesTheNextDayAndItsLaneFree() {
        assertThat(bars(
                        entry(CalendarKind.SALE, "short", "04-05T00:00", "04-07T00:00", ""),
                        entry(CalendarKind.CUP, "week", "04-05T00:00", "04-12T00:00", "weekly"),
                        entry(CalendarKind.GIFT, "news", "04-07T00:00", "", ""),
                        entry(CalendarKind.SALE, "hour", "04-07T18:00", "04-07T19:00", "")))
                .containsExactly("week 5-11 in 0", "short 5-6 in 1", "news 7-7 in 1", "hour 7-7 in 2");
    }

    @Test
    void whatIsThereEveryDayIsSummedUpAndHasNoBar() {
        MonthEntry[] entries = {
            entry(CalendarKind.OFFER, "starter", "", "", ""),
            entry(CalendarKind.QUEST, "wins", "04-01T00:00", "04-02T00:00", "daily"),
            entry(CalendarKind.SALE, "evening", "04-10T18:00", "04-10T20:00", "daily"),
            entry(CalendarKind.SALE, "evening", "04-11T18:00", "04-11T20:00", "daily"),
            entry(CalendarKind.QUEST, "wins", "04-30T00:00", "05-01T00:00", "daily")
        };
        assertThat(bars(entries)).isEmpty();
        assertThat(new MonthLayout(APRIL, List.of(entries)).summaries())
                .extracting(summary -> summary.entry().name() + ": " + summary.when())
                .containsExactly(
                        "starter: All month", "wins: Daily", "evening: Daily 18:00–20:00 from 10 Apr to 11 Apr");
    }

    @Test
    void levelsThatAreReleasedTogetherShareABar() {
        assertThat(bars(
                        entry(CalendarKind.RELEASE, "one", "04-09T10:00", "", ""),
                        entry(CalendarKind.RELEASE, "two", "04-09T10:00", "", ""),
                        entry(CalendarKind.RELEASE, "later", "04-09T11:00", "", "")))
                .containsExactly("2 levels 9-9 in 0", "later 9-9 in 1");
    }

    @Test
    void aMonthHasFourToSixWeeks() {
        assertThat(new MonthLayout(LocalDate.of(2027, 2, 1), List.of()).weeks()).hasSize(4);
        assertThat(new MonthLayout(LocalDate.of(2027, 5, 1), List.of()).weeks()).hasSize(6);
    }

    private static Stream<String> bars(MonthEntry... entries) {
        return new MonthLayout(APRIL, List.of(entries))
                .weeks().stream()
                        .flatMap(week -> week.bars().stream())
                        .map(bar -> "%s %d-%d in %d"
                                .formatted(
                                        bar.entry().name(),
                                        bar.first().getDayOfMonth(),
                                        bar.last().getDayOfMonth(),
                                        bar.lane()));
    }

    private static MonthEntry entry(CalendarKind kind, String name, String from, String until, String repeat) {
        return new MonthEntry(
                kind,
                name,
                name,
                new TimeWindow(UtcTime.parse("2027-" + from), UtcTime.parse("2027-" + until), repeat, null));
    }
}
