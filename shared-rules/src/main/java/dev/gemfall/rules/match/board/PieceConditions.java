package dev.gemfall.rules.match.board;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;

/** What the other layers of each cell do to its piece, worked out whenever they change. */
final class PieceConditions {
    static final int HIDDEN = 1;
    static final int PINNED = 2;
    static final int PASSABLE = 4;
    static final int SPAWNING = 8;

    private static final int[] IMPOSED_BY_KIND = imposedByKind();

    private final byte[] byCell;

    /** The hidden cells in the low half and the pinned in the high. The row under the last may be asked for too. */
    private final int[] byRow = new int[Cell.SIDE + 1];

    PieceConditions(Grid grid) {
        byCell = new byte[grid.span()];
    }

    /** What a thing does to the cell that it is in. */
    static int imposedBy(int thing) {
        return IMPOSED_BY_KIND[PackedThing.kindIndex(thing)];
    }

    void setTo(PieceConditions other) {
        System.arraycopy(other.byCell, 0, byCell, 0, byCell.length);
        System.arraycopy(other.byRow, 0, byRow, 0, byRow.length);
    }

    /** Nothing passes behind a hidden cell. */
    void set(int cell, int imposed) {
        byCell[cell] = (byte) ((imposed & HIDDEN) == 0 ? imposed : imposed & ~PASSABLE);
        int hidden = Cell.bit(cell);
        int pinned = Cell.bit(cell) << Cell.SIDE;
        byRow[Cell.row(cell)] &= ~(hidden | pinned);
        byRow[Cell.row(cell)] |= (has(cell, HIDDEN) ? hidden : 0) | (has(cell, PINNED) ? pinned : 0);
    }

    boolean has(int cell, int condition) {
        return (byCell[cell] & condition) != 0;
    }

    int hiddenInRow(int row) {
        return byRow[row] & ((1 << Cell.SIDE) - 1);
    }

    int pinnedInRow(int row) {
        return byRow[row] >>> Cell.SIDE;
    }

    private static int[] imposedByKind() {
        int[] imposed = new int[KindCatalogue.size()];
        for (int index = 0; index < imposed.length; index++) {
            Kind kind = KindCatalogue.kind(index);
            imposed[index] = (kind.has(KindTrait.HIDES) ? HIDDEN : 0)
                    | (kind.has(KindTrait.PINS) ? PINNED : 0)
                    | (kind.has(KindTrait.LETS_PASS) ? PASSABLE : 0)
                    | (kind.has(KindTrait.SPAWNS) ? SPAWNING : 0);
        }
        return imposed;
    }
}
