package dev.gemfall.rules.match.board;

import dev.gemfall.rules.match.grid.Cell;

/** What a fall needs to know of each column, a bit for each row. */
public final class ColumnMasks {
    // Where each sort of mask begins in the array.
    private static final int OPEN = 0;
    private static final int STOPPING = Cell.SIDE;
    private static final int SPAWNING = 2 * Cell.SIDE;
    private static final int PASSABLE = 3 * Cell.SIDE;

    private final int[] masks = new int[4 * Cell.SIDE];

    private int withGaps;

    ColumnMasks() {}

    void setTo(ColumnMasks other) {
        System.arraycopy(other.masks, 0, masks, 0, masks.length);
        withGaps = other.withGaps;
    }

    /** A bit for each column that has an open cell. */
    public int withGaps() {
        return withGaps;
    }

    /** A bit for each row that has an open cell. */
    public int rowsWithGaps() {
        int rows = 0;
        for (int rest = withGaps; rest != 0; rest &= rest - 1) {
            rows |= open(Integer.numberOfTrailingZeros(rest));
        }
        return rows;
    }

    public int open(int column) {
        return masks[OPEN + column];
    }

    /** The cells that a falling stack stops on: they have a piece that does not fall by itself, and let nothing pass. */
    public int stopping(int column) {
        return masks[STOPPING + column];
    }

    public int spawning(int column) {
        return masks[SPAWNING + column];
    }

    public int passable(int column) {
        return masks[PASSABLE + column];
    }

    /** In these rows of a column, open cells have been filled or the reverse. Some are left open. */
    void flipOpen(int column, int rows) {
        masks[OPEN + column] ^= rows;
    }

    void vacate(int cell) {
        masks[OPEN + Cell.column(cell)] |= 1 << Cell.row(cell);
        withGaps |= Cell.bit(cell);
    }

    void fill(int cell) {
        int open = open(Cell.column(cell)) & ~(1 << Cell.row(cell));
        masks[OPEN + Cell.column(cell)] = open;
        // The sign bit tells whether none is left, without a branch that nothing could predict.
        withGaps &= ~(((open - 1) >>> 31) << Cell.column(cell));
    }

    void setStopping(int cell, boolean stopping) {
        set(STOPPING + Cell.column(cell), 1 << Cell.row(cell), stopping);
    }

    void setSpawning(int cell, boolean spawning) {
        set(SPAWNING + Cell.column(cell), 1 << Cell.row(cell), spawning);
    }

    void setPassable(int cell, boolean passable) {
        set(PASSABLE + Cell.column(cell), 1 << Cell.row(cell), passable);
    }

    private void set(int index, int bit, boolean present) {
        masks[index] = present ? masks[index] | bit : masks[index] & ~bit;
    }
}
