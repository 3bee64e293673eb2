package dev.gemfall.server.backoffice.statistics;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.stream.Stream;

/** Days in UTC, with both ends. */
record DayRange(LocalDate from, LocalDate until) {
    /** Three years. */
    static final int MOST_DAYS = 1096;

    Stream<LocalDate> days() {
        return from.datesUntil(until.plusDays(1));
    }

    /** As many days, just before these. */
    DayRange before() {
        return new DayRange(from.minusDays(length()), from.minusDays(1));
    }

    long length() {
        return ChronoUnit.DAYS.between(from, until) + 1;
    }
}
