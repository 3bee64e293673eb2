package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;

/**
 * A short cut for {@link Gravity} when nobody watches and nothing is in the way: every gap closes at once. It leaves the
 * board and the generator exactly as falling beat by beat would.
 */
final class FastGravity {
    private final Board board;
    private final int rows;
    private final NewPieceChooser newPieces;
    private final int[] gapsInRow = new int[Cell.SIDE];
    private final int[] gapsInColumn = new int[Cell.SIDE];

    /** In every beat, columns get their gems in the order of these. */
    private final CellSet highestGaps = new CellSet();

    FastGravity(Board board, NewPieceChooser newPieces) {
        this.board = board;
        this.newPieces = newPieces;
        rows = board.grid().rows();
    }

    /** Fills the board and adds the cells that change to a set, unless something would hinder the fall. */
    boolean fill(CellSet filled) {
        int rowsWithGaps = 0;
        int falling = 0;
        for (int row = rows - 1; row >= 0; row--) {
            int gaps = board.openInRow(row);
            falling |= gaps;
            if ((falling & ~board.unhinderedInRow(row)) != 0) {
                return false;
            }
            gapsInRow[row] = gaps;
            rowsWithGaps |= (gaps == 0 ? 0 : 1) << row;
        }
        closeGaps(rowsWithGaps, filled);
        dropGems();
        return true;
    }

    /** From the top down, so that the gaps yet to close stay where they are. */
    private void closeGaps(int rowsWithGaps, CellSet filled) {
        int columnsSeen = 0;
        for (int rest = rowsWithGaps; rest != 0; rest &= rest - 1) {
            int row = Integer.numberOfTrailingZeros(rest);
            int gaps = gapsInRow[row];
            board.closeGaps(row, gaps);
            filled.addUpwards(row, gaps);
            highestGaps.addRow(row, gaps & ~columnsSeen);
            columnsSeen |= gaps;
            for (; gaps != 0; gaps &= gaps - 1) {
                gapsInColumn[Integer.numberOfTrailingZeros(gaps)]++;
            }
        }
    }

    private void dropGems() {
        while (!highestGaps.isEmpty()) {
            for (int gap = highestGaps.first(); gap != Cell.NONE; gap = highestGaps.after(gap)) {
                int row = --gapsInColumn[Cell.column(gap)];
                newPieces.dropGem(Cell.at(Cell.column(gap), row));
                if (row == 0) {
                    highestGaps.remove(gap);
                }
            }
        }
    }
}
