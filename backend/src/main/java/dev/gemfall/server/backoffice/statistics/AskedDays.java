package dev.gemfall.server.backoffice.statistics;

import dev.gemfall.server.core.web.problem.Problem;
import io.swagger.v3.oas.annotations.Parameter;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.springframework.format.annotation.DateTimeFormat;

/** The query parameters that choose a {@link DayRange}. */
record AskedDays(
        @Parameter(
                description = "The first day, in UTC. If left out, the range has 30 days; it has at most "
                        + DayRange.MOST_DAYS)
        @DateTimeFormat(iso = DateTimeFormat.ISO.DATE)
        @Nullable
        LocalDate from,

        @Parameter(description = "The last day, which is included. Today if left out or later")
        @DateTimeFormat(iso = DateTimeFormat.ISO.DATE)
        @Nullable
        LocalDate until) {
    private static final int USUAL_DAYS = 30;
    private static final LocalDate EARLIEST = LocalDate.of(2000, 1, 1);

    /** It ends today at the latest. Throws a {@link Problem} for a range that cannot be shown. */
    DayRange rangeOn(LocalDate today) {
        LocalDate last = until == null || until.isAfter(today) ? today : until;
        refuseIfTooEarly("until", last);
        DayRange range = new DayRange(from == null ? last.minusDays(USUAL_DAYS - 1) : from, last);
        refuseIfTooEarly("from", range.from());
        if (range.from().isAfter(last)) {
            throw Problem.invalid("from", "must not be after " + last + ".");
        }
        if (range.length() > DayRange.MOST_DAYS) {
            throw Problem.invalid(
                    "from", "gives " + range.length() + " days, and a range has at most " + DayRange.MOST_DAYS + ".");
        }
        return range;
    }

    private static void refuseIfTooEarly(String name, LocalDate day) {
        if (day.isBefore(EARLIEST)) {
            throw Problem.invalid(name, "must not be before " + EARLIEST + ".");
        }
    }
}
