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

    /** The type of the input that makes a ranked game an ordinary one. */
    String UNRANK = "unrank";

    int tick();

    /** The booster that this input uses up, if any. */
    default @Nullable String spends() {
        return null;
    }

    /** The starting bonus that this input places, if any. It is free if the input {@link #spends} nothing. */
    default @Nullable String startingBonus() {
        return null;
    }

    /** False for a starting bonus, after which a game can still be left at no cost. */
    default boolean beginsPlay() {
        return startingBonus() == null;
    }

    /** Whether this is the input {@link #UNRANK}, which a game takes at any time. */
    default boolean unranks() {
        return false;
    }

    /** The number from which this input takes its chance; null if it takes it from the game's own generator. */
    default @Nullable Integer draw() {
        return null;
    }

    /** The same input with another draw, or with none. An input that takes no draw stays as it is. */
    default Input withDraw(@Nullable Integer draw) {
        return this;
    }

    /** Whether a ranked game gives this input a draw. */
    default boolean takesDraw() {
        return withDraw(0).draw() != null;
    }

    Map<String, Object> toTree();
}
