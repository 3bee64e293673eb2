package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.level.MatchLevel;

/**
 * Finds the cells where the gem from one side would match if it moved in, whether or not the two can swap. Every mask
 * here has one bit for each cell of a row.
 *
 * <p>A gem that moves in can match only with the cell's other three neighbours. So it is enough to know which of the four
 * neighbours are alike, and how far the line that each begins goes on. Colours need not be told apart.
 */
final class MatchingSwaps {
    /** By row: from the left in the low half, and from the right in the high one. */
    final int[] sideways = new int[Cell.SIDE];
    /** By row: from above in the low half, and from below in the high one. */
    final int[] upOrDown = new int[Cell.SIDE];

    private final AlikeNeighbours alike;
    private final GemPairs pairs;
    private final int rows;
    private final int matchLength;
    private final boolean squaresMatch;

    // In the row being searched: the cells whose neighbour on a side begins a line that lacks only one gem.
    private int lineLeft;
    private int lineRight;
    private int lineAbove;
    private int lineBelow;
    // In the row being searched: the cells that would join two opposite neighbours into a match.
    private int gapInRow;
    private int gapInColumn;

    MatchingSwaps(MatchLevel level, Board board, GemPairs pairs) {
        this.pairs = pairs;
        alike = new AlikeNeighbours(board);
        rows = level.grid().rows();
        matchLength = level.rules().matchLength();
        squaresMatch = level.rules().bonuses();
    }

    void find() {
        pairs.look();
        for (int row = 0; row < rows; row++) {
            alike.compare(row);
            measureLinesOfThree(row);
            if (matchLength > 3) {
                keepLongerLines(row);
            }
            findLines(row);
            if (squaresMatch) {
                addSquares(row);
            }
        }
    }

    private void measureLinesOfThree(int row) {
        lineLeft = pairs.across(row) << 2;
        lineRight = pairs.across(row) >> 1;
        lineAbove = pairs.down(row - 2);
        lineBelow = pairs.down(row + 1);
        gapInRow = alike.leftAndRight;
        gapInColumn = alike.aboveAndBelow;
    }

    private void keepLongerLines(int row) {
        int across = pairs.across(row);
        gapInRow &= longEnough(lineLeft, across << 3, lineRight, across >> 2);
        gapInColumn &= longEnough(lineAbove, pairs.down(row - 3), lineBelow, pairs.down(row + 2));
        for (int gems = 3; gems < matchLength; gems++) {
            lineLeft &= across << gems;
            lineRight &= across >> (gems - 1);
            lineAbove &= pairs.down(row - gems);
            lineBelow &= pairs.down(row + gems - 1);
        }
    }

    /** Whether two opposite neighbours make four or five with the cell, given if each has a second and a third gem. */
    private int longEnough(int second, int third, int otherSecond, int otherThird) {
        return matchLength == 4
                ? second | otherSecond
                : (second & third) | (second & otherSecond) | (otherSecond & otherThird);
    }

    /** A gem matches if it is like a neighbour that begins a line, or like the upper or left neighbour of a gap. */
    private void findLines(int row) {
        int above = lineAbove | gapInColumn;
        int left = lineLeft | gapInRow;
        int fromLeft =
                (alike.leftAndRight & lineRight) | (alike.leftAndAbove & above) | (alike.leftAndBelow & lineBelow);
        int fromRight =
                (alike.leftAndRight & lineLeft) | (alike.rightAndAbove & above) | (alike.rightAndBelow & lineBelow);
        int fromAbove =
                (alike.aboveAndBelow & lineBelow) | (alike.leftAndAbove & left) | (alike.rightAndAbove & lineRight);
        int fromBelow =
                (alike.aboveAndBelow & lineAbove) | (alike.leftAndBelow & left) | (alike.rightAndBelow & lineRight);
        sideways[row] = halves(fromLeft, fromRight);
        upOrDown[row] = halves(fromAbove, fromBelow);
    }

    /** A gem also matches if it is like the other three cells of a square on the far side. */
    private void addSquares(int row) {
        int aboveLeft = ((pairs.across(row - 1) & pairs.down(row - 1)) << 1) & alike.leftAndAbove;
        int aboveRight = pairs.across(row - 1) & (pairs.down(row - 1) >> 1) & alike.rightAndAbove;
        int belowLeft = ((pairs.across(row + 1) & pairs.down(row)) << 1) & alike.leftAndBelow;
        int belowRight = pairs.across(row + 1) & (pairs.down(row) >> 1) & alike.rightAndBelow;
        sideways[row] |=
                halves(alike.leftAndRight & (aboveRight | belowRight), alike.leftAndRight & (aboveLeft | belowLeft));
        upOrDown[row] |=
                halves(alike.aboveAndBelow & (belowLeft | belowRight), alike.aboveAndBelow & (aboveLeft | aboveRight));
    }

    private static int halves(int low, int high) {
        return low | (high << Cell.SIDE);
    }
}
