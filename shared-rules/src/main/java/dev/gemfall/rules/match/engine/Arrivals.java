package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.level.MatchLevel;

/**
 * For every cell, a bit in the masks of its row: whether the gem next to it on each side would match if it moved in.
 *
 * <p>A gem that arrives lines up with the cell's other three neighbours. So it is enough to know which of the four
 * neighbours are alike, and how far the line that each begins goes on; colours need not be told apart.
 */
final class Arrivals {
    /** By row: from the left in the low half, and from the right in the high one. */
    final int[] sideways = new int[Cell.SIDE];

    /** By row: from above in the low half, and from below in the high one. */
    final int[] upOrDown = new int[Cell.SIDE];

    private final Board board;
    private final Grid grid;
    private final GemPairs pairs;
    private final int length;
    private final boolean squares;

    Arrivals(MatchLevel level, Board board, GemPairs pairs) {
        this.board = board;
        this.pairs = pairs;
        grid = level.grid();
        length = level.rules().matchLength();
        squares = level.rules().bonuses();
    }

    /** Ignores whether the two can swap. */
    void find() {
        pairs.look();
        // The two diagonals between a row and the next serve both rows.
        int fallingAbove = 0;
        int risingAbove = 0;
        for (int row = 0; row < grid.rows(); row++) {
            // Which sides a cell has a neighbour on, and which of those neighbours are gems of one colour.
            int right = grid.joinedRight(row);
            int left = right << 1;
            int up = grid.joinedDown(row - 1);
            int down = grid.joinedDown(row);
            int leftRight = (board.alike(row, row, 2) << 1) & left & right;
            int upDown = board.alike(row - 1, row + 1, 0) & up & down;
            int falling = board.alike(row, row + 1, 1);
            int rising = board.alike(row + 1, row, 1);
            int leftUp = (risingAbove << 1) & left & up;
            int leftDown = (falling << 1) & left & down;
            int rightUp = fallingAbove & right & up;
            int rightDown = rising & right & down;
            fallingAbove = falling;
            risingAbove = rising;

            // Whether the neighbour on a side begins a line that lacks only one gem; or two opposite ones do, together.
            int across = pairs.across(row);
            int lineLeft = across << 2;
            int lineRight = across >> 1;
            int lineUp = pairs.down(row - 2);
            int lineDown = pairs.down(row + 1);
            int inRow = leftRight;
            int inColumn = upDown;
            if (length > 3) {
                inRow &= bridged(lineLeft, across << 3, lineRight, across >> 2);
                inColumn &= bridged(lineUp, pairs.down(row - 3), lineDown, pairs.down(row + 2));
                for (int gems = 3; gems < length; gems++) {
                    lineLeft &= across << gems;
                    lineRight &= across >> (gems - 1);
                    lineUp &= pairs.down(row - gems);
                    lineDown &= pairs.down(row + gems - 1);
                }
            }

            int fromLeft = (leftRight & lineRight) | (leftUp & (lineUp | inColumn)) | (leftDown & lineDown);
            int fromRight = (leftRight & lineLeft) | (rightUp & (lineUp | inColumn)) | (rightDown & lineDown);
            int fromAbove = (upDown & lineDown) | (leftUp & (lineLeft | inRow)) | (rightUp & lineRight);
            int fromBelow = (upDown & lineUp) | (leftDown & (lineLeft | inRow)) | (rightDown & lineRight);

            if (squares) {
                // The other three cells of the square on each diagonal are alike.
                int upLeft = ((pairs.across(row - 1) & pairs.down(row - 1)) << 1) & leftUp;
                int upRight = pairs.across(row - 1) & (pairs.down(row - 1) >> 1) & rightUp;
                int downLeft = ((pairs.across(row + 1) & pairs.down(row)) << 1) & leftDown;
                int downRight = pairs.across(row + 1) & (pairs.down(row) >> 1) & rightDown;
                fromLeft |= leftRight & (upRight | downRight);
                fromRight |= leftRight & (upLeft | downLeft);
                fromAbove |= upDown & (downLeft | downRight);
                fromBelow |= upDown & (upLeft | upRight);
            }
            sideways[row] = fromLeft | (fromRight << Cell.SIDE);
            upOrDown[row] = fromAbove | (fromBelow << Cell.SIDE);
        }
    }

    /** Whether two opposite neighbours make four or five with the cell, given if each has a second and a third gem. */
    private int bridged(int second, int third, int otherSecond, int otherThird) {
        return length == 4
                ? second | otherSecond
                : (second & third) | (second & otherSecond) | (otherSecond & otherThird);
    }
}
