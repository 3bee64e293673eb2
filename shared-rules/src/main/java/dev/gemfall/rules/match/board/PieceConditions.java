package dev.gemfall.rules.match.board;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.kind.KindTrait;

/** What the other layers of each cell do to its piece, worked out whenever they change. */
final class PieceConditions {
    static final int HIDDEN = 0;
    static final int PINNED = 1;
    static final int PASSABLE = 2;
    static final int SPAWNING = 3;

    /** The trait that imposes each of the conditions. */
    private static final KindTrait[] TRAITS = {KindTrait.HIDES, KindTrait.PINS, KindTrait.LETS_PASS, KindTrait.SPAWNS};

    private static final int CONDITIONS = 4;
    private static final int[] IMPOSED_BY_KIND = imposedByKind();

    /** A mask for each condition of each row. The rows over the first and under the last may be asked for too. */
    private final int[] masks = new int[CONDITIONS * (Cell.SIDE + 2)];

    /** What a thing does to the cell that it is in, a bit for each condition. */
    static int imposedBy(int thing) {
        return IMPOSED_BY_KIND[PackedThing.kindIndex(thing)];
    }

    void setTo(PieceConditions other) {
        System.arraycopy(other.masks, 0, masks, 0, masks.length);
    }

    /** Nothing passes behind a hidden cell. */
    void set(int cell, int imposed) {
        int present = (imposed & (1 << HIDDEN)) == 0 ? imposed : imposed & ~(1 << PASSABLE);
        for (int condition = 0; condition < CONDITIONS; condition++) {
            int index = index(condition, Cell.row(cell));
            masks[index] = (masks[index] & ~Cell.bit(cell)) | (((present >> condition) & 1) << Cell.column(cell));
        }
    }

    boolean has(int cell, int condition) {
        return (inRow(condition, Cell.row(cell)) & Cell.bit(cell)) != 0;
    }

    int inRow(int condition, int row) {
        return masks[index(condition, row)];
    }

    private static int index(int condition, int row) {
        return CONDITIONS * (row + 1) + condition;
    }

    private static int[] imposedByKind() {
        int[] imposed = new int[KindCatalogue.size()];
        for (int kind = 0; kind < imposed.length; kind++) {
            for (int condition = 0; condition < CONDITIONS; condition++) {
                imposed[kind] |= KindCatalogue.kind(kind).has(TRAITS[condition]) ? 1 << condition : 0;
            }
        }
        return imposed;
    }
}
