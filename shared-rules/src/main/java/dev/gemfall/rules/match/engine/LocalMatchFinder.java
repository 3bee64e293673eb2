package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.level.MatchLevel;

/** Finds the match that a gem makes in one cell, by looking only around that cell. */
final class LocalMatchFinder {
    private final Grid grid;
    private final int length;
    private final boolean bonuses;
    private final boolean separated;
    private final Match[] found = {new Match(), new Match()};

    // Of the cell last measured: how many gems of the colour follow in each direction.
    private int left;
    private int right;
    private int up;
    private int down;

    // The left columns of the squares that it closes with the row above, and with the row below.
    private int squaresAbove;
    private int squaresBelow;

    LocalMatchFinder(MatchLevel level) {
        grid = level.grid();
        separated = !grid.separators().isEmpty();
        length = level.rules().matchLength();
        bonuses = level.rules().bonuses();
    }

    /** Whether a gem of this colour in this cell is, or would be, part of a match. */
    boolean wouldMatch(Board board, int cell, int colour) {
        return colour != Gem.NO_COLOUR && measure(board, cell, colour, Cell.NONE);
    }

    /**
     * Finds and counts the matches of a swap that leaves these colours in two cells, on a board that had no match before.
     * The swap may or may not have been made.
     */
    int findAll(Board board, int cell, int colour, int other, int otherColour) {
        int count = 0;
        if (colour != otherColour) {
            count += find(board, cell, colour, other, found[count]) ? 1 : 0;
            count += find(board, other, otherColour, cell, found[count]) ? 1 : 0;
        }
        if (count == 2 && otherColour < colour) {
            Match first = found[1];
            found[1] = found[0];
            found[0] = first;
        }
        return count;
    }

    /** One of those that {@link #findAll} counted, the lowest colour first. */
    Match match(int index) {
        return found[index];
    }

    private boolean find(Board board, int cell, int colour, int vacated, Match match) {
        if (colour == Gem.NO_COLOUR || !measure(board, cell, colour, vacated)) {
            return false;
        }
        int row = Cell.row(cell);
        int across = left + 1 + right;
        int upright = up + 1 + down;
        match.colour = colour;
        match.cells.clear();
        if (across >= length) {
            match.cells.addRow(row, ((1 << across) - 1) << (Cell.column(cell) - left));
        }
        if (upright >= length) {
            match.cells.addColumn(Cell.column(cell), ((1 << upright) - 1) << (row - up));
        }
        addSquares(squaresAbove, row - 1, match.cells);
        addSquares(squaresBelow, row, match.cells);
        match.crossing = across >= length && upright >= length ? cell : Cell.NONE;
        match.shape = null;
        if (bonuses) {
            match.findShape(length, across, upright, (squaresAbove | squaresBelow) != 0);
        }
        return true;
    }

    private static void addSquares(int leftColumns, int topRow, CellSet cells) {
        if (leftColumns != 0) {
            cells.addRow(topRow, leftColumns | (leftColumns << 1));
            cells.addRow(topRow + 1, leftColumns | (leftColumns << 1));
        }
    }

    /** Tells whether the gem matches there. It has come from a vacated neighbour, or from no cell. */
    private boolean measure(Board board, int cell, int colour, int vacated) {
        int row = Cell.row(cell);
        int column = Cell.column(cell);
        int above = gems(board, colour, row - 1, vacated) & joinedDown(row - 1);
        int here = gems(board, colour, row, vacated) | Cell.bit(cell);
        int below = gems(board, colour, row + 1, vacated) & joinedDown(row);
        int pairs = pairsIn(here, row);
        left = Integer.numberOfLeadingZeros(~((pairs << 1) << (31 - column)));
        right = Integer.numberOfTrailingZeros(~(pairs >> column));
        int twoAbove = above & board.gemsInRow(colour, row - 2) & joinedDown(row - 2);
        int twoBelow = below & board.gemsInRow(colour, row + 2) & joinedDown(row + 1);
        up = ((above >> column) & 1) + ((twoAbove >> column) & 1);
        down = ((below >> column) & 1) + ((twoBelow >> column) & 1);
        if (length > 3) {
            measureLongLines(board, cell, colour);
        }
        int sides = bonuses ? pairs & ((3 << column) >> 1) : 0;
        squaresAbove = sides & pairsIn(above, row - 1);
        squaresBelow = sides & pairsIn(below, row + 1);
        return Math.max(left + right, up + down) + 1 >= length || (squaresAbove | squaresBelow) != 0;
    }

    private void measureLongLines(Board board, int cell, int colour) {
        int row = Cell.row(cell);
        while (up >= 2 && (board.gemsInRow(colour, row - up - 1) & joinedDown(row - up - 1) & Cell.bit(cell)) != 0) {
            up++;
        }
        while (down >= 2 && (board.gemsInRow(colour, row + down + 1) & joinedDown(row + down) & Cell.bit(cell)) != 0) {
            down++;
        }
    }

    private static int gems(Board board, int colour, int row, int vacated) {
        return board.gemsInRow(colour, row) & ~(Cell.row(vacated) == row ? Cell.bit(vacated) : 0);
    }

    /** The left ones of neighbours among some cells of a row. */
    private int pairsIn(int cells, int row) {
        return cells & (cells >> 1) & (separated ? grid.joinedRight(row) : -1);
    }

    /** Holes have no gems, so only separators call for a look at the grid. */
    private int joinedDown(int row) {
        return separated ? grid.joinedDown(row) : -1;
    }
}
