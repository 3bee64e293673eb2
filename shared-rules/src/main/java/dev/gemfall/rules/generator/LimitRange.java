package dev.gemfall.rules.generator;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.level.MatchKeys;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The limits that a level may be given.
 *
 * @param key {@code moves} or {@code seconds}
 */
record LimitRange(String key, int least, int most) {
    private static final String MOVES = MatchKeys.MOVES.name();
    private static final String SECONDS = MatchKeys.SECONDS.name();

    /** A limit that the order or its begun level sets is the only one. */
    static LimitRange of(GenerationOrder order) {
        if (order.moves() > 0) {
            return new LimitRange(MOVES, order.moves(), order.moves());
        }
        for (String key : List.of(MOVES, SECONDS)) {
            int set = limitOf(order.finish(), key);
            if (set > 0) {
                return new LimitRange(key, set, set);
            }
        }
        return limitOf(order.retune(), SECONDS) > 0 ? new LimitRange(SECONDS, 20, 180) : new LimitRange(MOVES, 15, 35);
    }

    /** A part of the range. Tuning stops at the first limit that will do, so limits would else gather at its ends. */
    LimitRange part(Rng rng) {
        int length = most - least;
        return new LimitRange(key, least + rng.below(1 + length * 3 / 10), most - length / 4);
    }

    boolean isFixed() {
        return least == most;
    }

    @Override
    public String toString() {
        return (isFixed() ? "" : least + " to ") + most + " " + key;
    }

    private static int limitOf(@Nullable EditableLevel level, String key) {
        return level == null ? 0 : new LevelContents(level).number(key);
    }
}
