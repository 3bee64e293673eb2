package dev.gemfall.client.admin.calendar;

import dev.gemfall.client.admin.form.TimeWindow;
import dev.gemfall.client.admin.form.UtcTime;
import dev.gemfall.client.shared.api.model.CalendarEntry;
import java.time.LocalDate;

/**
 * One round of a thing on the calendar.
 *
 * @param id empty for several levels that are released together
 */
record MonthEntry(CalendarKind kind, String id, String name, TimeWindow window) {
    static MonthEntry read(CalendarEntry item) {
        return new MonthEntry(CalendarKind.named(item.kind()), item.id(), item.name(), TimeWindow.of(item.json()));
    }

    /** The day on which it begins, but none before {@code earliest}. */
    LocalDate firstDay(LocalDate earliest) {
        UtcTime from = window.from();
        return from == null || from.day().isBefore(earliest) ? earliest : from.day();
    }

    /** The last day that it has a part of, but none after {@code latest}. */
    LocalDate lastDay(LocalDate latest) {
        UtcTime end = isMoment()
                ? window.from()
                : window.until() == null ? null : window.until().plusSeconds(-1);
        return end == null || end.day().isAfter(latest) ? latest : end.day();
    }

    /** The times of this round alone. */
    String times() {
        UtcTime from = window.from();
        if (isMoment() && from != null) {
            return from.words();
        }
        return new TimeWindow(from, window.until(), "", null).words();
    }

    private boolean isMoment() {
        return window.until() == null && (kind == CalendarKind.RELEASE || kind == CalendarKind.GIFT);
    }
}
