package dev.gemfall.rules.match.board;

import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.Trait;

/**
 * A thing on the board is an {@code int}. From the low bits up: 4 for its group, 6 for its kind, 2 for which part of a
 * big thing it is, and 20 for its state. The group says which row mask lists it, so moving a piece needs no look-up.
 */
public final class Thing {
    public static final int NONE = 0;

    // The groups. Those from the first colour to FALLER fall by themselves.
    static final int VACANT = 0;
    static final int FIRST_COLOUR = 1;
    static final int BONUS = FIRST_COLOUR + Gem.MOST_COLOURS;
    static final int SWAPPER = BONUS + 1;
    static final int FALLER = SWAPPER + 1;
    static final int OTHER = FALLER + 1;
    static final int GROUPS = OTHER + 1;

    private static final int KIND_SHIFT = 4;
    private static final int PART_SHIFT = 10;
    private static final int STATE_SHIFT = 12;

    private Thing() {}

    public static int of(Kind kind, int state) {
        return kind instanceof Gem
                ? gem(state)
                : groupOf(kind) | (Catalogue.indexOf(kind) << KIND_SHIFT) | (state << STATE_SHIFT);
    }

    public static int gem(int colour) {
        return (FIRST_COLOUR + colour) | (colour << STATE_SHIFT);
    }

    /** What lies in one of the other three cells of a big thing, numbered as by {@link Cell#inSquare}. */
    public static int partOf(Kind kind, int part) {
        return of(kind, 0) | (part << PART_SHIFT);
    }

    /** The kind of a thing that is not {@link #NONE}. */
    public static Kind kind(int thing) {
        return Catalogue.kind((thing >> KIND_SHIFT) & 63);
    }

    public static int state(int thing) {
        return thing >>> STATE_SHIFT;
    }

    /** 0 for all but the other three cells of a big thing. */
    public static int part(int thing) {
        return (thing >> PART_SHIFT) & 3;
    }

    public static boolean has(int thing, Trait trait) {
        return thing != NONE && kind(thing).has(trait);
    }

    public static boolean isGem(int thing) {
        return group(thing) >= FIRST_COLOUR && group(thing) < BONUS;
    }

    public static boolean isBonus(int thing) {
        return group(thing) == BONUS;
    }

    public static int colour(int thing) {
        return isGem(thing) ? state(thing) : Gem.NO_COLOUR;
    }

    static int group(int thing) {
        return thing & 15;
    }

    private static int groupOf(Kind kind) {
        if (kind.has(Trait.FIRES)) {
            return BONUS;
        }
        if (kind.has(Trait.SWAPS)) {
            return SWAPPER;
        }
        return kind.has(Trait.FALLS) && !kind.has(Trait.BIG) ? FALLER : OTHER;
    }
}
