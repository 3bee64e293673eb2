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
    private final int[] gaps = new int[Cell.SIDE + 1];
    private final int[] changing = new int[Cell.SIDE];
    private final int[] entering = new int[Cell.SIDE + 1];

    // A bit for each row.
    private int rowsWithGaps;
    private int rowsWithInlets;

    /** By inlet, how many new pieces it has yet to give. */
    private final int[] owed;

    /** The inlets that owe pieces, in the order in which they give them in every beat: that of their highest gaps. */
    private final int[] owing;

    private int firstOwing;
    private final int[] inletByColumn = new int[Cell.SIDE];

    FastGravity(Board board, Inlets inlets, NewPieceChooser newPieces) {
        this.board = board;
        this.inlets = inlets;
        this.newPieces = newPieces;
        grid = board.grid();
        owed = new int[grid.span()];
        owing = new int[grid.cellCount()];
    }

    /** Fills the board and adds the cells that change to a set, unless something would hinder the fall. */
    boolean fill(CellSet filled) {
        if (!traceGapsToInlets()) {
            return false;
        }
        firstOwing = owing.length;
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
        int gapRows = 0;
        int inletRows = 0;
        int columns = 0;
        for (int row = grid.rows() - 1; row >= 0; row--) {
            int open = board.openInRow(row);
            int ends = (columns | open)
                    & ~(grid.fedFromAbove(row) & board.looseInRow(row - 1) & ~board.spawningInRow(row));
            for (int rest = ends & ~grid.fedFromTop(row); rest != 0; rest &= rest - 1) {
                int cell = Cell.leftmost(rest, row);
                if (!inlets.isInlet(cell)) {
                    if ((columns & Cell.bit(cell)) != 0 || !inlets.staysOpen(cell)) {
                        return false;
                    }
                    open &= ~Cell.bit(cell);
                    ends &= ~Cell.bit(cell);
                }
            }
            gaps[row] = open;
            changing[row] = columns | open;
            entering[row] = ends;
            gapRows |= Integer.signum(open) << row;
            inletRows |= Integer.signum(ends) << row;
            columns = (columns | open) & ~ends;
        }
        rowsWithGaps = gapRows;
        rowsWithInlets = inletRows;
        return true;
    }

    private void closeGaps(int row) {
        int open = gaps[row];
        int highest = 0;
        for (int tops = rowsWithInlets & ((2 << row) - 1); open != 0; tops ^= Integer.highestOneBit(tops)) {
            int top = 31 - Integer.numberOfLeadingZeros(tops);
            int columns = open & entering[top];
            if (columns != 0) {
                highest |= closeGapsUnder(top, row, columns);
                open &= ~columns;
            }
        }
        for (; highest != 0; highest ^= Integer.highestOneBit(highest)) {
            owing[--firstOwing] = inletByColumn[31 - Integer.numberOfLeadingZeros(highest)];
        }
    }

    /** Also closes the gaps that go straight on below. Gives the columns in which these are the first under their inlet. */
    private int closeGapsUnder(int top, int row, int columns) {
        int height = 1;
        for (; (gaps[row + height] & ~entering[row + height] & columns) == columns; height++) {
            gaps[row + height] &= ~columns;
        }
        board.closeGaps(top, row, height, columns);
        int first = 0;
        for (int rest = columns; rest != 0; rest &= rest - 1) {
            int inlet = Cell.leftmost(rest, top);
            inletByColumn[Cell.column(inlet)] = inlet;
            first |= owed[inlet] == 0 ? Cell.bit(inlet) : 0;
            owed[inlet] += height;
        }
        return first;
    }

    private void dropNewPieces() {
        for (int end = owing.length; end > firstOwing; ) {
            int stillOwing = firstOwing;
            for (int i = firstOwing; i < end; i++) {
                int inlet = owing[i];
                int cell = inlet + --owed[inlet] * Cell.SIDE;
                if (board.spawns(inlet)) {
                    newPieces.dropFromSpawner(cell);
                } else {
                    newPieces.dropGem(cell);
                }
                owing[stillOwing] = inlet;
                stillOwing += Integer.signum(owed[inlet]);
            }
            end = stillOwing;
        }
    }
}
