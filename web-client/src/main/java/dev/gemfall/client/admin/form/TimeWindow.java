package dev.gemfall.client.admin.form;

import dev.gemfall.client.shared.platform.JsonValue;
import org.jspecify.annotations.Nullable;

/**
 * When an event, offer, code or gift is in force.
 *
 * @param repeat {@code daily} or {@code weekly}, which makes {@code from} to {@code until} the first round, or empty
 */
public record TimeWindow(
        @Nullable UtcTime from,
        @Nullable UtcTime until,
        String repeat,
        @Nullable UtcTime repeatUntil) {
    /** In the order in which lists show them. */
    public enum Phase {
        RUNNING,
        BETWEEN_ROUNDS,
        TO_COME,
        OVER
    }

    public static TimeWindow of(JsonValue document) {
        return new TimeWindow(
                UtcTime.parse(document.raw("from")),
                UtcTime.parse(document.raw("until")),
                document.text("repeat"),
                UtcTime.parse(document.raw("repeatUntil")));
    }

    public boolean isAlways() {
        return from == null && until == null;
    }

    public Phase phase(UtcTime now) {
        if (from != null && now.isBefore(from)) {
            return Phase.TO_COME;
        }
        if (from == null || until == null || repeat.isEmpty()) {
            return until == null || now.isBefore(until) ? Phase.RUNNING : Phase.OVER;
        }
        double intoRound = from.secondsUntil(now) % period();
        if (intoRound < from.secondsUntil(until) && repeatsAt(now)) {
            return Phase.RUNNING;
        }
        return repeatsAt(now.plusSeconds(period() - intoRound)) ? Phase.BETWEEN_ROUNDS : Phase.OVER;
    }

    /** In UTC, which it does not say. */
    public String words() {
        if (from == null) {
            return until == null ? "At any time" : "Until " + until.words();
        }
        if (until == null) {
            return "From " + from.words();
        }
        if (repeat.isEmpty()) {
            return from.words() + " to " + (until.day().equals(from.day()) ? until.clock() : until.words());
        }
        double length = from.secondsUntil(until);
        return (repeat.equals("daily") ? "Daily" : "Weekly")
                + (length < period() ? " for " + DateFormat.length(length) : "") + " from " + from.words()
                + (repeatUntil == null ? "" : " until " + repeatUntil.words());
    }

    private double period() {
        return (repeat.equals("daily") ? 1 : 7) * UtcTime.SECONDS_A_DAY;
    }

    private boolean repeatsAt(UtcTime time) {
        return repeatUntil == null || time.isBefore(repeatUntil);
    }
}
