package dev.gemfall.rules.generator;

import dev.gemfall.rules.match.editing.EditableLevel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The limits that a level may be given.
 *
 * @param key {@code moves} or {@code seconds}
 */
record LimitRange(String key, int least, int most) {
    /** As in most of the campaign. */
    private static final LimitRange USUAL = new LimitRange("moves", 16, 29);

    private static final LimitRange WIDEST = new LimitRange("moves", 15, 35);
    private static final LimitRange TIMED = new LimitRange("seconds", 30, 180);

    /** A limit that the order or its begun level sets is the only one. */
    static LimitRange of(GenerationOrder order, boolean widest) {
        if (order.moves() > 0) {
            return new LimitRange(USUAL.key, order.moves(), order.moves());
        }
        for (String key : List.of(USUAL.key, TIMED.key)) {
            int set = limitOf(order.finish(), key);
            if (set > 0) {
                return new LimitRange(key, set, set);
            }
        }
        return limitOf(order.retune(), TIMED.key) > 0 ? TIMED : widest ? WIDEST : USUAL;
    }

    boolean isFixed() {
        return least == most;
    }

    @Override
    public String toString() {
        return (isFixed() ? "" : least + " to ") + most + " " + key;
    }

    static int limitOf(@Nullable EditableLevel level, String key) {
        return level != null && level.get(key) instanceof Number limit ? limit.intValue() : 0;
    }
}
