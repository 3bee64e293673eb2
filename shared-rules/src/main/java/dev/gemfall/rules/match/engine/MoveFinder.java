package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.level.MatchLevel;

/** Finds the moves on a board at rest, a row at a time: every mask here has one bit for each cell of a row. */
final class MoveFinder {
    private final Board board;
    private final Grid grid;
    private final int colours;
    private final int length;
    private final boolean squares;

    /** Element {@code n}: the cells that have {@code n} gems of the colour in hand in a line on that side. */
    private final int[] left = new int[Grid.MARGIN + 1];

    private final int[] right = new int[Grid.MARGIN + 1];
    private final int[] up = new int[Grid.MARGIN + 1];
    private final int[] down = new int[Grid.MARGIN + 1];

    /** The cells of the row in hand where a gem that comes from that side matches. */
    private int fromLeft;

    private int fromRight;
    private int fromAbove;
    private int fromBelow;

    MoveFinder(MatchLevel level, Board board) {
        this.board = board;
        grid = level.grid();
        colours = level.gems().count();
        length = level.rules().matchLength();
        squares = level.rules().bonuses();
    }

    /** Whether there is a bonus to fire or a swap that lines something up. */
    boolean anyMove() {
        for (int row = 0; row < grid.rows(); row++) {
            findArrivals(row);
            if ((fromLeft | fromRight | fromAbove | fromBelow | board.bonusesInRow(row)) != 0) {
                return true;
            }
        }
        return false;
    }

    boolean anySwap() {
        for (int row = 0; row < grid.rows(); row++) {
            if ((swapsRight(row) | swapsDown(row)) != 0) {
                return true;
            }
        }
        return false;
    }

    /** Writes each tap, and once each swap that matches or fires, with the gem or bonus as the piece moved. */
    int listMoves(int[] moves) {
        int count = 0;
        int movedUp = 0;
        for (int row = 0; row < grid.rows(); row++) {
            findArrivals(row);
            int bonuses = board.bonusesInRow(row);
            // A gem that is swapped with a bonus is listed as the bonus's move.
            int left = (fromLeft & ~bonuses) | ((bonuses & swapsRight(row)) << 1);
            int right = (fromRight & ~bonuses) | ((bonuses >> 1) & swapsRight(row));
            int above = (fromAbove & ~bonuses) | (row == 0 ? 0 : board.bonusesInRow(row - 1) & swapsDown(row - 1));
            int below = (fromBelow & ~bonuses) | (board.bonusesInRow(row + 1) & swapsDown(row));
            count = list(left, row, -1, moves, count);
            count = list(right & ~(left >> 1), row, 1, moves, count);
            count = list(above & ~movedUp, row, -Cell.SIDE, moves, count);
            count = list(below, row, Cell.SIDE, moves, count);
            count = list(bonuses, row, 0, moves, count);
            movedUp = below;
        }
        return count;
    }

    /** Writes every swap of two swappable neighbours, and counts them. */
    int listAllSwaps(int[] moves) {
        int count = 0;
        for (int row = 0; row < grid.rows(); row++) {
            count = list(swapsRight(row), row, 1, moves, count);
            count = list(swapsDown(row), row, Cell.SIDE, moves, count);
        }
        return count;
    }

    private void findArrivals(int row) {
        fromLeft = 0;
        fromRight = 0;
        fromAbove = 0;
        fromBelow = 0;
        for (int colour = 0; colour < colours; colour++) {
            addArrivals(colour, row);
        }
        int sideways = swapsRight(row);
        fromLeft &= sideways << 1;
        fromRight &= sideways;
        fromAbove &= row == 0 ? 0 : swapsDown(row - 1);
        fromBelow &= swapsDown(row);
    }

    private void addArrivals(int colour, int row) {
        int gems = board.gemsInRow(colour, row);
        int joined = grid.joinedRight(row);
        left[0] = right[0] = up[0] = down[0] = -1;
        int others = length - 1;
        for (int n = 1; n <= others; n++) {
            left[n] = (left[n - 1] & gems & joined) << 1;
            right[n] = ((right[n - 1] & gems) >> 1) & joined;
            up[n] = up[n - 1] & board.gemsInRow(colour, row - n) & grid.joinedDown(row - n);
            down[n] = down[n - 1] & board.gemsInRow(colour, row + n) & grid.joinedDown(row + n - 1);
        }
        int completesRow = 0;
        int completesColumn = 0;
        for (int n = 0; n <= others; n++) {
            completesRow |= left[n] & right[others - n];
            completesColumn |= up[n] & down[others - n];
        }
        // A gem cannot line up with the side that it has just left.
        fromLeft |= left[1] & (right[others] | completesColumn);
        fromRight |= right[1] & (left[others] | completesColumn);
        fromAbove |= up[1] & (down[others] | completesRow);
        fromBelow |= down[1] & (up[others] | completesRow);
        if (squares) {
            addArrivalsInSquares(row);
        }
    }

    private void addArrivalsInSquares(int row) {
        int upLeft = up[1] & left[1] & ((up[1] & grid.joinedRight(row - 1)) << 1);
        int upRight = up[1] & right[1] & (up[1] >> 1) & grid.joinedRight(row - 1);
        int downLeft = down[1] & left[1] & ((down[1] & grid.joinedRight(row + 1)) << 1);
        int downRight = down[1] & right[1] & (down[1] >> 1) & grid.joinedRight(row + 1);
        fromLeft |= left[1] & (upRight | downRight);
        fromRight |= right[1] & (upLeft | downLeft);
        fromAbove |= up[1] & (downLeft | downRight);
        fromBelow |= down[1] & (upLeft | upRight);
    }

    private int swapsRight(int row) {
        int swappable = board.swappableInRow(row);
        return swappable & (swappable >> 1) & grid.joinedRight(row);
    }

    private int swapsDown(int row) {
        int joined = grid.joinedDown(row);
        return joined == 0 ? 0 : joined & board.swappableInRow(row) & board.swappableInRow(row + 1);
    }

    private static int list(int targets, int row, int offsetOfSource, int[] moves, int listed) {
        int count = listed;
        for (int rest = targets; rest != 0; rest &= rest - 1) {
            int to = Cell.leftmost(rest, row);
            moves[count++] = Move.of(to + offsetOfSource, to);
        }
        return count;
    }
}
