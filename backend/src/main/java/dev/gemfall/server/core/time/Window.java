package dev.gemfall.server.core.time;

import dev.gemfall.rules.tree.FieldReader;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * When something is in force: in its first round, and if it repeats, in one as long every day or week, in UTC.
 *
 * @param lastMoment cuts short the round that it falls in, and none follows
 */
public record Window(TimeSpan first, @Nullable Repeat repeat, Instant lastMoment) {
    public static final Window ALWAYS = once(TimeSpan.of(null, null));

    public enum Repeat {
        DAILY(1, "a day"),
        WEEKLY(7, "a week");

        private final Duration period;
        private final String inWords;

        Repeat(int days, String inWords) {
            period = Duration.ofDays(days);
            this.inWords = inWords;
        }
    }

    private static Window once(TimeSpan span) {
        return new Window(span, null, span.until());
    }

    /** Reads {@code from}, {@code until}, {@code repeat} and {@code repeatUntil}, which may all be left out. */
    public static Window read(FieldReader fields) {
        TimeSpan first = TimeSpan.read(fields);
        Instant repeatUntil = TimeSpan.readTime(fields, "repeatUntil");
        if (!fields.has("repeat")) {
            if (repeatUntil != null) {
                fields.fault("repeatUntil", "Needs repeat. What does not repeat ends at until.");
            }
            return once(first);
        }
        Repeat repeat = Repeat.valueOf(
                fields.choice("repeat", List.of("daily", "weekly")).toUpperCase(Locale.ROOT));
        fields.require("from");
        fields.require("until");
        if (fields.isSound("from", "until", "repeat")
                && first.from().plus(repeat.period).isBefore(first.until())) {
            fields.fault(
                    "until",
                    "Is the end of the first round, so must be at most " + repeat.inWords
                            + " after its start. To end the repeats, use repeatUntil.");
        }
        if (repeatUntil != null && !repeatUntil.isAfter(first.from())) {
            fields.fault("repeatUntil", "Must be later than the start, " + first.from() + ".");
        }
        return new Window(first, repeat, Objects.requireNonNullElse(repeatUntil, TimeSpan.LATEST));
    }

    public Optional<TimeSpan> roundAt(Instant moment) {
        return roundsIn(new TimeSpan(moment, moment.plusNanos(1))).findFirst();
    }

    /** The rounds that touch a range, whole and in order. */
    public Stream<TimeSpan> roundsIn(TimeSpan range) {
        if (repeat == null) {
            return Stream.of(first).filter(range::overlaps);
        }
        Duration period = repeat.period;
        Duration length = Duration.between(first.from(), first.until());
        long past = Math.max(0, Duration.between(first.from(), range.from()).toSeconds() / period.toSeconds());
        return Stream.iterate(
                        first.from().plus(period.multipliedBy(past)),
                        start -> start.isBefore(range.until()) && start.isBefore(lastMoment),
                        start -> start.plus(period))
                .map(start -> new TimeSpan(start, Collections.min(List.of(start.plus(length), lastMoment))))
                .filter(range::overlaps);
    }

    public boolean hasRoundAfter(Instant moment) {
        return roundsIn(new TimeSpan(moment, TimeSpan.LATEST)).findFirst().isPresent();
    }

    /** As documents have it; null if it does not repeat. */
    public @Nullable String repeatWord() {
        return repeat == null ? null : repeat.name().toLowerCase(Locale.ROOT);
    }

    public boolean isOver(Instant now) {
        return !now.isBefore(lastMoment);
    }

    /** The first moment from now on at which both are in force. */
    public Optional<Instant> firstOverlap(Window other, Instant now) {
        Instant start = Collections.max(List.of(first.from(), other.first.from(), now));
        // Once both have begun, every week is like the first.
        return roundsIn(new TimeSpan(start, start.plus(Repeat.WEEKLY.period)))
                .map(round -> new TimeSpan(Collections.max(List.of(round.from(), start)), round.until()))
                .flatMap(round -> other.roundsIn(round)
                        .limit(1)
                        .map(theirs -> Collections.max(List.of(round.from(), theirs.from()))))
                .findFirst();
    }
}
