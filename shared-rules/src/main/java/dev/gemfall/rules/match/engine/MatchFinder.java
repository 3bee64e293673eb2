package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Direction;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Shape;
import dev.gemfall.rules.match.level.MatchLevel;
import org.jspecify.annotations.Nullable;

/** Finds the matches on a board. Lines and squares that share a cell are one match. */
final class MatchFinder {
    private static final int ROWS = Cell.SIDE + Grid.MARGIN;

    private final Board board;
    private final Grid grid;
    private final int colours;
    private final int length;
    private final boolean bonuses;

    // Per row, a bit for each pair of neighbours, at the left or upper one of the two.
    private final int[] alikeRight = new int[ROWS];
    private final int[] alikeDown = new int[ROWS];
    private final int[] inLineRight = new int[ROWS];
    private final int[] inLineDown = new int[ROWS];

    /** Per row, the top-left cells of squares. */
    private final int[] squares = new int[ROWS];

    private final CellSet unclaimed = new CellSet();

    MatchFinder(MatchLevel level, Board board) {
        this.board = board;
        grid = level.grid();
        colours = level.gems().count();
        length = level.rules().matchLength();
        bonuses = level.rules().bonuses();
    }

    /** Looks over the whole board, and tells whether {@link #next} has anything to give. */
    boolean scan() {
        findAlikePairs();
        unclaimed.clear();
        int fromAbove = 0;
        for (int row = 0; row < grid.rows(); row++) {
            findLinesStartingIn(row);
            squares[row] = bonuses ? alikeRight[row] & alikeRight[row + 1] & alikeDown[row] & (alikeDown[row] >> 1) : 0;
            int down = inLineDown[row] | squares[row] | (squares[row] << 1);
            unclaimed.addRow(row, inLineRight[row] | (inLineRight[row] << 1) | down | fromAbove);
            fromAbove = down;
        }
        return !unclaimed.isEmpty();
    }

    /** Gives the next match of the last scan: the lowest colour first, then the lowest on screen, then the leftmost. */
    boolean next(Match match) {
        int start = unclaimed.first();
        if (start == Cell.NONE) {
            return false;
        }
        for (int cell = unclaimed.after(start); cell != Cell.NONE; cell = unclaimed.after(cell)) {
            if (board.colour(cell) < board.colour(start)) {
                start = cell;
            }
        }
        match.colour = board.colour(start);
        match.cells.clear();
        claim(start, match.cells);
        match.shape = null;
        if (bonuses) {
            findShape(match);
        }
        return true;
    }

    /** Whether a gem of this colour in this cell is, or would be, part of a match. */
    boolean wouldMatch(int cell, int colour) {
        if (colour == Gem.NO_COLOUR) {
            return false;
        }
        int left = run(cell, colour, Direction.LEFT);
        int right = run(cell, colour, Direction.RIGHT);
        int up = run(cell, colour, Direction.UP);
        int down = run(cell, colour, Direction.DOWN);
        if (left + 1 + right >= length || up + 1 + down >= length) {
            return true;
        }
        return bonuses
                && ((left > 0 && up > 0 && closesSquare(cell, colour, -1, -Cell.SIDE))
                        || (right > 0 && up > 0 && closesSquare(cell, colour, 1, -Cell.SIDE))
                        || (left > 0 && down > 0 && closesSquare(cell, colour, -1, Cell.SIDE))
                        || (right > 0 && down > 0 && closesSquare(cell, colour, 1, Cell.SIDE)));
    }

    private void findAlikePairs() {
        for (int row = 0; row < grid.rows(); row++) {
            int right = 0;
            int down = 0;
            for (int colour = 0; colour < colours; colour++) {
                int gems = board.gemsInRow(colour, row);
                right |= gems & (gems >> 1);
                down |= gems & board.gemsInRow(colour, row + 1);
            }
            alikeRight[row] = right & grid.joinedRight(row);
            alikeDown[row] = down & grid.joinedDown(row);
            inLineRight[row] = 0;
            inLineDown[row] = 0;
        }
    }

    private void findLinesStartingIn(int row) {
        int across = alikeRight[row];
        int down = alikeDown[row];
        for (int pair = 1; pair < length - 1; pair++) {
            across &= alikeRight[row] >> pair;
            down &= alikeDown[row + pair];
        }
        for (int pair = 0; (across | down) != 0 && pair < length - 1; pair++) {
            inLineRight[row] |= across << pair;
            inLineDown[row + pair] |= down;
        }
    }

    private void claim(int cell, CellSet match) {
        if (!unclaimed.contains(cell)) {
            return;
        }
        unclaimed.remove(cell);
        match.add(cell);
        int row = Cell.row(cell);
        int bit = Cell.bit(cell);
        int right = inLineRight[row] | squares[row] | (row == 0 ? 0 : squares[row - 1]);
        if ((right & bit) != 0) {
            claim(cell + 1, match);
        }
        if (((right << 1) & bit) != 0) {
            claim(cell - 1, match);
        }
        if ((linkedDown(row) & bit) != 0) {
            claim(cell + Cell.SIDE, match);
        }
        if (row > 0 && (linkedDown(row - 1) & bit) != 0) {
            claim(cell - Cell.SIDE, match);
        }
    }

    private int linkedDown(int row) {
        return inLineDown[row] | squares[row] | (squares[row] << 1);
    }

    private void findShape(Match match) {
        int across = 0;
        int down = 0;
        boolean square = false;
        match.crossing = Cell.NONE;
        for (int cell = match.cells.first(); cell != Cell.NONE; cell = match.cells.after(cell)) {
            int row = Cell.row(cell);
            int bit = Cell.bit(cell);
            across = Math.max(across, 1 + Integer.numberOfTrailingZeros(~(inLineRight[row] >> Cell.column(cell))));
            int gems = 1;
            while ((inLineDown[row + gems - 1] & bit) != 0) {
                gems++;
            }
            down = Math.max(down, gems);
            square |= (squares[row] & bit) != 0;
            int inColumn = inLineDown[row] | (row == 0 ? 0 : inLineDown[row - 1]);
            if (match.crossing == Cell.NONE && ((inLineRight[row] | (inLineRight[row] << 1)) & inColumn & bit) != 0) {
                match.crossing = cell;
            }
        }
        match.shape = shapeOf(across, down, match.crossing != Cell.NONE, square);
    }

    private @Nullable Shape shapeOf(int across, int down, boolean crosses, boolean square) {
        if (Math.max(across, down) >= length + 2) {
            return Shape.FIVE_IN_LINE;
        }
        if (crosses) {
            return Shape.CROSS;
        }
        if (Math.max(across, down) > length) {
            return across > length ? Shape.FOUR_IN_A_ROW : Shape.FOUR_IN_A_COLUMN;
        }
        return square ? Shape.SQUARE : null;
    }

    private boolean closesSquare(int cell, int colour, int sideways, int upOrDown) {
        return board.colour(cell + sideways + upOrDown) == colour
                && grid.isSquare(cell + Math.min(0, sideways) + Math.min(0, upOrDown));
    }

    /** How many gems of the colour follow the cell in one direction. */
    private int run(int cell, int colour, Direction direction) {
        int count = 0;
        int next = grid.neighbour(cell, direction);
        for (; next != Cell.NONE && board.colour(next) == colour; next = grid.neighbour(next, direction)) {
            count++;
        }
        return count;
    }
}
