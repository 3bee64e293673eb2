package dev.gemfall.server.core.time;

import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.SpellingHints;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The time from one moment up to, but without, another. Either end can be open. */
public record TimeSpan(Instant from, Instant until) {
    static final Instant EARLIEST = Instant.EPOCH;
    static final Instant LATEST = Instant.parse("9999-01-01T00:00:00Z");

    /** Null leaves an end open. */
    public static TimeSpan of(@Nullable Instant from, @Nullable Instant until) {
        return new TimeSpan(Objects.requireNonNullElse(from, EARLIEST), Objects.requireNonNullElse(until, LATEST));
    }

    /** Reads {@code from} and {@code until}, which may be left out. */
    public static TimeSpan read(FieldReader fields) {
        TimeSpan span = of(readTime(fields, "from"), readTime(fields, "until"));
        if (!span.until.isAfter(span.from)) {
            fields.fault("until", "Must be later than the start, " + span.from + ".");
        }
        return span;
    }

    /** Null if it is left out, or has a fault. */
    public static @Nullable Instant readTime(FieldReader fields, String key) {
        String text = fields.text(key);
        try {
            // The database keeps microseconds.
            Instant time =
                    text == null ? null : OffsetDateTime.parse(text).toInstant().truncatedTo(ChronoUnit.MICROS);
            if (time == null || (time.isAfter(EARLIEST) && time.isBefore(LATEST))) {
                return time;
            }
            fields.fault(key, "Must be in the years 1970 to 9998.");
        } catch (DateTimeParseException unreadable) {
            fields.fault(
                    key,
                    "Must be a time with its zone, such as 2027-03-01T18:00:00Z, not "
                            + SpellingHints.quote(String.valueOf(text)) + ".");
        }
        return null;
    }

    /** Null if it is open. */
    public @Nullable Instant start() {
        return from.equals(EARLIEST) ? null : from;
    }

    /** Null if it is open. */
    public @Nullable Instant end() {
        return until.equals(LATEST) ? null : until;
    }

    public boolean contains(Instant moment) {
        return !moment.isBefore(from) && moment.isBefore(until);
    }

    public boolean overlaps(TimeSpan other) {
        return from.isBefore(other.until) && other.from.isBefore(until);
    }

    /** Rounded up, as a countdown shows them. */
    public static long secondsBetween(Instant now, Instant end) {
        return Duration.between(now, end).plusMillis(999).toSeconds();
    }
}
