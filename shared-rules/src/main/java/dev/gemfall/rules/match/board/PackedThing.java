package dev.gemfall.rules.match.board;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;

/**
 * A thing on the board is an {@code int}. From the low bits up: 4 for its group, 6 for its kind, 2 for which part of a
 * big thing it is, and 20 for its state. The group tells gravity and matching all that they need, with no look-up.
 */
public final class PackedThing {
    public static final int NONE = 0;

    // The bits of a group. With GEM set, the other three are the colour.
    static final int FALLS = 1;
    static final int SWAPS = 2;
    static final int OBSTACLE = 4;
    static final int GEM = 8;

    static final int VACANT = 0;
    static final int BONUS = FALLS | SWAPS;

    /** In a bot's mind, a gem that is yet to enter. It falls and takes blasts, but has no colour and cannot swap. */
    public static final int UNKNOWN_GEM = FALLS;

    // Sets of groups, a bit for each: all gems, and the others that have that bit.
    static final int FALLING_GROUPS = 0xFF00 | 0b1010_1010;
    static final int SWAPPING_GROUPS = 0xFF00 | 0b1100_1100;

    private static final int KIND_SHIFT = 4;
    private static final int PART_SHIFT = 10;
    private static final int STATE_SHIFT = 12;

    /** By the index of its kind, a thing of state 0. */
    private static final int[] SAMPLES = samples();

    private PackedThing() {}

    public static int of(Kind kind, int state) {
        return kind instanceof Gem ? gem(state) : SAMPLES[KindCatalogue.indexOf(kind)] | (state << STATE_SHIFT);
    }

    public static int gem(int colour) {
        return (GEM + colour) | (colour << STATE_SHIFT);
    }

    /** What lies in one of the other three cells of a big thing, numbered as by {@link Cell#inSquare}. */
    public static int partOf(Kind kind, int part) {
        return of(kind, 0) | (part << PART_SHIFT);
    }

    /** The kind of a thing that is not {@link #NONE}. */
    public static Kind kind(int thing) {
        return KindCatalogue.kind(kindIndex(thing));
    }

    /** The place of its kind in the catalogue. It is 0 for gems, and also for {@link #NONE}. */
    public static int kindIndex(int thing) {
        return (thing >> KIND_SHIFT) & 63;
    }

    public static int state(int thing) {
        return thing >>> STATE_SHIFT;
    }

    /** 0 for all but the other three cells of a big thing. */
    public static int part(int thing) {
        return (thing >> PART_SHIFT) & 3;
    }

    public static boolean has(int thing, KindTrait trait) {
        return thing != NONE && kind(thing).has(trait);
    }

    public static boolean isGem(int thing) {
        return (thing & GEM) != 0;
    }

    public static boolean isBonus(int thing) {
        return group(thing) == BONUS;
    }

    public static int colour(int thing) {
        return isGem(thing) ? state(thing) : Gem.NO_COLOUR;
    }

    static boolean isObstacle(int thing) {
        return (thing & (OBSTACLE | GEM)) == OBSTACLE;
    }

    static int group(int thing) {
        return thing & 15;
    }

    static boolean isIn(int groups, int thing) {
        return ((groups >> group(thing)) & 1) != 0;
    }

    private static int[] samples() {
        int[] samples = new int[KindCatalogue.size()];
        for (int index = 0; index < samples.length; index++) {
            samples[index] = groupOf(KindCatalogue.kind(index)) | (index << KIND_SHIFT);
        }
        return samples;
    }

    private static int groupOf(Kind kind) {
        return (kind.has(KindTrait.FALLS) && !kind.has(KindTrait.BIG) ? FALLS : 0)
                | (kind.has(KindTrait.SWAPS) ? SWAPS : 0)
                | (kind.has(KindTrait.FIRES) ? 0 : OBSTACLE);
    }
}
