package dev.gemfall.rules.game;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that a player does. Two inputs that mean the same have equal trees. */
public interface Input {
    int TICKS_PER_SECOND = 60;

    /** The tick of an input that carries none. */
    int NO_TICK = -1;

    /** The booster that reopens a lost game. */
    String EXTRA = "extra";

    int tick();

    /** The booster that this input uses up, if any. */
    default @Nullable String spends() {
        return null;
    }

    Map<String, Object> toTree();
}
