package dev.gemfall.client.admin.calendar;

import dev.gemfall.client.admin.form.DateFormat;
import dev.gemfall.client.admin.form.TimeWindow;
import dev.gemfall.client.admin.form.UtcTime;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.util.Lists;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Lays out a month in weeks from Monday. What is there every day or all month is summed up apart, since its bars would
 * bury the others.
 *
 * @param first the month's first day
 */
record MonthLayout(LocalDate first, List<MonthEntry> entries) {
    /** The part of an entry that lies in one week. Bars of one lane, from 0, do not overlap. */
    record Bar(MonthEntry entry, LocalDate first, LocalDate last, int lane) {}

    /** Only the days of the month count. */
    record Week(LocalDate first, LocalDate last, List<Bar> bars) {
        int lanes() {
            return bars.stream().mapToInt(bar -> bar.lane() + 1).max().orElse(0);
        }
    }

    record Summary(MonthEntry entry, String when) {}

    LocalDate last() {
        return first.plusMonths(1).minusDays(1);
    }

    List<Summary> summaries() {
        Map<String, List<MonthEntry>> rounds = new LinkedHashMap<>();
        for (MonthEntry entry : Lists.filter(entries, this::isSummedUp)) {
            rounds.computeIfAbsent(entry.kind() + entry.id(), key -> new ArrayList<>())
                    .add(entry);
        }
        return rounds.values().stream().map(this::summarise).toList();
    }

    List<Week> weeks() {
        List<MonthEntry> shown = joinReleases(Lists.filter(entries, entry -> !isSummedUp(entry)));
        List<Week> weeks = new ArrayList<>();
        for (LocalDate start = first; !start.isAfter(last()); ) {
            LocalDate sunday = start.plusDays(7 - start.getDayOfWeek().getValue());
            weeks.add(week(start, sunday.isAfter(last()) ? last() : sunday, shown));
            start = sunday.plusDays(1);
        }
        return weeks;
    }

    private static Week week(LocalDate start, LocalDate end, List<MonthEntry> entries) {
        List<MonthEntry> within =
                Lists.filter(entries, entry -> !entry.firstDay(start).isAfter(entry.lastDay(end)));
        within.sort(
                Comparator.comparing((MonthEntry entry) -> entry.firstDay(start).getDayOfWeek())
                        .thenComparing(entry -> -entry.lastDay(end).getDayOfMonth()));
        List<Bar> bars = new ArrayList<>();
        for (MonthEntry entry : within) {
            bars.add(new Bar(entry, entry.firstDay(start), entry.lastDay(end), freeLane(bars, entry.firstDay(start))));
        }
        return new Week(start, end, bars);
    }

    private static int freeLane(List<Bar> earlier, LocalDate day) {
        List<Integer> taken = Lists.map(Lists.filter(earlier, bar -> !bar.last().isBefore(day)), Bar::lane);
        int lane = 0;
        while (taken.contains(lane)) {
            lane++;
        }
        return lane;
    }

    private boolean isSummedUp(MonthEntry entry) {
        return isDaily(entry)
                || (entry.firstDay(first).equals(first) && entry.lastDay(last()).equals(last()));
    }

    private static boolean isDaily(MonthEntry entry) {
        return entry.window().repeat().equals("daily");
    }

    private Summary summarise(List<MonthEntry> rounds) {
        MonthEntry entry = rounds.get(0);
        UtcTime from = entry.window().from();
        UtcTime until = entry.window().until();
        if (!isDaily(entry) || from == null || until == null) {
            return new Summary(entry, "All month");
        }
        LocalDate start = entry.firstDay(first);
        LocalDate end = rounds.get(rounds.size() - 1).lastDay(last());
        String hours = from.second() == 0 && until.second() == 0 ? "" : " " + from.clock() + "–" + until.clock();
        String days = (start.equals(first) ? "" : " from " + DateFormat.day(start))
                + (end.equals(last()) ? "" : " to " + DateFormat.day(end));
        return new Summary(entry, "Daily" + hours + days);
    }

    /** A chapter would fill its day with a bar for each level. */
    private static List<MonthEntry> joinReleases(List<MonthEntry> entries) {
        List<MonthEntry> joined = Lists.filter(entries, entry -> entry.kind() != CalendarKind.RELEASE);
        Map<TimeWindow, List<MonthEntry>> byTime = new LinkedHashMap<>();
        for (MonthEntry release : Lists.filter(entries, entry -> entry.kind() == CalendarKind.RELEASE)) {
            byTime.computeIfAbsent(release.window(), time -> new ArrayList<>()).add(release);
        }
        byTime.forEach((time, levels) -> joined.add(
                levels.size() == 1
                        ? levels.get(0)
                        : new MonthEntry(CalendarKind.RELEASE, "", NumberFormat.count(levels.size(), "level"), time)));
        return joined;
    }
}
