package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.grid.Cell;

/** A move is an {@code int}: the cell that the player takes and the cell that they move it into; for a tap, the same. */
public final class Move {
    /** No board has more moves than this. */
    public static final int MOST = 3 * Cell.SIDE * Cell.SIDE;

    private Move() {}

    public static int of(int from, int to) {
        return (from << 8) | to;
    }

    public static boolean isTap(int move) {
        return from(move) == to(move);
    }

    public static int from(int move) {
        return move >> 8;
    }

    public static int to(int move) {
        return move & 0xFF;
    }
}
