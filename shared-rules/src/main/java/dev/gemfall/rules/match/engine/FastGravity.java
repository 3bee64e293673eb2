package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;

/**
 * A short cut for {@link Gravity} when nobody watches and every gap lies straight under an inlet: all gaps close at
 * once. It leaves the board and the generator exactly as falling beat by beat would.
 */
final class FastGravity {
    private final Board board;
    private final Grid grid;
    private final Inlets inlets;
    private final NewPieceChooser newPieces;

    // By row: the open cells, the cells that will get another piece, and those of them where new pieces enter.
    private final int[] gaps = new int[Cell.SIDE];
    private final int[] changing = new int[Cell.SIDE];
    private final int[] entering = new int[Cell.SIDE];

    // A bit for each row.
    private int rowsWithGaps;
    private int rowsWithInlets;

    /** By inlet, how many new pieces it has yet to give. */
    private final int[] owed;

    /** In every beat, inlets give their pieces in the order of the highest gap under each. */
    private final CellSet highestGaps = new CellSet();

    private final int[] inletOverGap;

    FastGravity(Board board, Inlets inlets, NewPieceChooser newPieces) {
        this.board = board;
        this.inlets = inlets;
        this.newPieces = newPieces;
        grid = board.grid();
        owed = new int[grid.span()];
        inletOverGap = new int[grid.span()];
    }

    /** Fills the board and adds the cells that change to a set, unless something would hinder the fall. */
    boolean fill(CellSet filled) {
        if (!traceGapsToInlets()) {
            return false;
        }
        // From the top down, so that the gaps yet to close stay where they are.
        for (int rest = rowsWithGaps; rest != 0; rest &= rest - 1) {
            closeGaps(Integer.numberOfTrailingZeros(rest));
        }
        for (int row = 0; row < grid.rows(); row++) {
            filled.addRow(row, changing[row]);
        }
        dropNewPieces();
        return true;
    }

    private boolean traceGapsToInlets() {
        rowsWithGaps = 0;
        rowsWithInlets = 1;
        int columns = 0;
        for (int row = grid.rows() - 1; row >= 0; row--) {
            gaps[row] = board.openInRow(row);
            rowsWithGaps |= (gaps[row] == 0 ? 0 : 1) << row;
            columns |= gaps[row];
            changing[row] = columns;
            if (row == 0) {
                entering[0] = columns;
                if (!areInlets(columns & ~grid.fedFromAbove(0), 0)) return false;
                break;
            }
            int ends = columns & ~(grid.fedFromAbove(row) & board.looseInRow(row - 1) & ~board.spawningInRow(row));
            if (ends != 0) {
                if (!areInlets(ends, row)) {
                    return false;
                }
                entering[row] = ends;
                rowsWithInlets |= 1 << row;
                columns &= ~ends;
            }
        }
        return true;
    }

    private boolean areInlets(int cells, int row) {
        for (int rest = cells; rest != 0; rest &= rest - 1) {
            if (!inlets.isInlet(Cell.leftmost(rest, row))) {
                return false;
            }
        }
        return true;
    }

    private void closeGaps(int row) {
        int open = gaps[row];
        for (int tops = rowsWithInlets & ((2 << row) - 1); open != 0; tops ^= Integer.highestOneBit(tops)) {
            int top = 31 - Integer.numberOfLeadingZeros(tops);
            int columns = open & entering[top];
            if (columns != 0) {
                board.closeGaps(top, row, columns);
                oweNewPieces(top, row, columns);
                open &= ~columns;
            }
        }
    }

    private void oweNewPieces(int top, int row, int columns) {
        for (int rest = columns; rest != 0; rest &= rest - 1) {
            int inlet = Cell.leftmost(rest, top);
            int gap = Cell.leftmost(rest, row);
            inletOverGap[gap] = inlet;
            highestGaps.addRow(row, owed[inlet]++ == 0 ? Cell.bit(gap) : 0);
        }
    }

    private void dropNewPieces() {
        while (!highestGaps.isEmpty()) {
            for (int gap = highestGaps.first(); gap != Cell.NONE; gap = highestGaps.after(gap)) {
                int inlet = inletOverGap[gap];
                int cell = inlet + --owed[inlet] * Cell.SIDE;
                if (board.spawns(inlet)) {
                    newPieces.dropFromSpawner(cell);
                } else {
                    newPieces.dropGem(cell);
                }
                if (cell == inlet) {
                    highestGaps.remove(gap);
                }
            }
        }
    }
}
