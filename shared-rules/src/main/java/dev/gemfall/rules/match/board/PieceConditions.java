package dev.gemfall.rules.match.board;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.KindTrait;

/** What the other layers of each cell do to its piece, worked out whenever they change. */
final class PieceConditions {
    static final int HIDDEN = 1;
    static final int PINNED = 2;
    static final int PASSABLE = 4;
    static final int SPAWNING = 8;

    private final int[] byCell;

    /** One row more, so that the one under the last may be asked for. */
    private final int[] pinnedInRow = new int[Cell.SIDE + 1];

    private final int[] anyInRow = new int[Cell.SIDE];

    PieceConditions(Grid grid) {
        byCell = new int[grid.span()];
    }

    /** What a thing does to the cell that it is in. */
    static int imposedBy(int thing) {
        return (PackedThing.has(thing, KindTrait.HIDES) ? HIDDEN : 0)
                | (PackedThing.has(thing, KindTrait.PINS) ? PINNED : 0)
                | (PackedThing.has(thing, KindTrait.LETS_PASS) ? PASSABLE : 0)
                | (PackedThing.has(thing, KindTrait.SPAWNS) ? SPAWNING : 0);
    }

    void setTo(PieceConditions other) {
        System.arraycopy(other.byCell, 0, byCell, 0, byCell.length);
        System.arraycopy(other.pinnedInRow, 0, pinnedInRow, 0, Cell.SIDE);
        System.arraycopy(other.anyInRow, 0, anyInRow, 0, Cell.SIDE);
    }

    /** Nothing passes behind a hidden cell. */
    void set(int cell, int imposed) {
        byCell[cell] = (imposed & HIDDEN) == 0 ? imposed : imposed & ~PASSABLE;
        mark(pinnedInRow, cell, (imposed & PINNED) != 0);
        mark(anyInRow, cell, imposed != 0);
    }

    boolean has(int cell, int condition) {
        return (byCell[cell] & condition) != 0;
    }

    int pinnedInRow(int row) {
        return pinnedInRow[row];
    }

    int anyInRow(int row) {
        return anyInRow[row];
    }

    private static void mark(int[] rows, int cell, boolean present) {
        int row = Cell.row(cell);
        rows[row] = present ? rows[row] | Cell.bit(cell) : rows[row] & ~Cell.bit(cell);
    }
}
