package dev.gemfall.rules.match.board;

import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.Trait;

/**
 * A thing on the board is an {@code int}. From the low bits up: 4 for its group, 6 for its kind and 20 for its state.
 * The group says which row mask lists the thing, so moving a piece needs no look-up.
 */
public final class Thing {
    public static final int NONE = 0;
    public static final int LARGEST_STATE = (1 << 20) - 1;

    static final int VACANT = 0;
    static final int FIRST_COLOUR = 1;
    static final int SWAPPABLE = FIRST_COLOUR + Gem.MOST_COLOURS;
    static final int OTHER = SWAPPABLE + 1;
    static final int GROUPS = OTHER + 1;

    private static final int KIND_SHIFT = 4;
    private static final int STATE_SHIFT = 10;

    private Thing() {}

    public static int of(Kind kind, int state) {
        if (kind instanceof Gem) {
            return gem(state);
        }
        int group = kind.has(Trait.SWAPS) ? SWAPPABLE : OTHER;
        return group | (Catalogue.indexOf(kind) << KIND_SHIFT) | (state << STATE_SHIFT);
    }

    public static int gem(int colour) {
        return (FIRST_COLOUR + colour) | (colour << STATE_SHIFT);
    }

    /** The kind of a thing that is not {@link #NONE}. */
    public static Kind kind(int thing) {
        return Catalogue.kind((thing >> KIND_SHIFT) & 63);
    }

    public static int state(int thing) {
        return thing >>> STATE_SHIFT;
    }

    public static boolean has(int thing, Trait trait) {
        return thing != NONE && kind(thing).has(trait);
    }

    public static boolean isGem(int thing) {
        return group(thing) >= FIRST_COLOUR && group(thing) < SWAPPABLE;
    }

    public static int colour(int thing) {
        return isGem(thing) ? state(thing) : Gem.NO_COLOUR;
    }

    static int group(int thing) {
        return thing & 15;
    }
}
