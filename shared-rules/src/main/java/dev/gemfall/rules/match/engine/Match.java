package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.MatchShape;
import org.jspecify.annotations.Nullable;

/** One match. The finder fills the same object again for the next. */
final class Match {
    final CellSet cells = new CellSet();
    int colour;

    /** Null if it makes no bonus. */
    @Nullable
    MatchShape shape;

    /** Where a row and a column of it cross, or {@link Cell#NONE}. */
    int crossing;

    /** From its crossing, its longest lines across and down, and whether it has a square. */
    void findShape(int matchLength, int across, int down, boolean square) {
        if (Math.max(across, down) >= matchLength + 2) {
            shape = MatchShape.FIVE_IN_LINE;
        } else if (crossing != Cell.NONE) {
            shape = MatchShape.CROSS;
        } else if (Math.max(across, down) > matchLength) {
            shape = across > matchLength ? MatchShape.FOUR_IN_A_ROW : MatchShape.FOUR_IN_A_COLUMN;
        } else {
            shape = square ? MatchShape.SQUARE : null;
        }
    }
}
