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
    final int[] fromLeft = new int[Cell.SIDE];
    final int[] fromRight = new int[Cell.SIDE];
    final int[] fromAbove = new int[Cell.SIDE];
    final int[] fromBelow = new int[Cell.SIDE];

    private final AlikeNeighbours alike;
    private final GemPairs pairs;
    private final int rows;
    private final int matchLength;
    private final boolean squaresMatch;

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
            findLines(row);
            if (squaresMatch) {
                addSquares(row);
            }
        }
    }

    /** A gem matches if it is like a neighbour that begins a line lacking one gem, or like two that it would join. */
    private void findLines(int row) {
        int lineLeft = pairs.across(row) << 2;
        int lineRight = pairs.across(row) >> 1;
        int lineAbove = pairs.down(row - 2);
        int lineBelow = pairs.down(row + 1);
        for (int gems = 3; gems < matchLength; gems++) {
            lineLeft &= pairs.across(row) << gems;
            lineRight &= pairs.across(row) >> (gems - 1);
            lineAbove &= pairs.down(row - gems);
            lineBelow &= pairs.down(row + gems - 1);
        }
        // A gap is between two alike neighbours, so comparing the gem with the upper or left one is enough.
        int lineAboveOrGap = lineAbove | gapsInColumn(row);
        int lineLeftOrGap = lineLeft | gapsInRow(row);
        fromLeft[row] = (alike.leftAndRight & lineRight)
                | (alike.leftAndAbove & lineAboveOrGap)
                | (alike.leftAndBelow & lineBelow);
        fromRight[row] = (alike.leftAndRight & lineLeft)
                | (alike.rightAndAbove & lineAboveOrGap)
                | (alike.rightAndBelow & lineBelow);
        fromAbove[row] = (alike.aboveAndBelow & lineBelow)
                | (alike.leftAndAbove & lineLeftOrGap)
                | (alike.rightAndAbove & lineRight);
        fromBelow[row] = (alike.aboveAndBelow & lineAbove)
                | (alike.leftAndBelow & lineLeftOrGap)
                | (alike.rightAndBelow & lineRight);
    }

    /** The cells that would join the gems on their left and right into a match. */
    private int gapsInRow(int row) {
        int across = pairs.across(row);
        return matchLength == 3
                ? alike.leftAndRight
                : alike.leftAndRight & longEnough(across << 2, across << 3, across >> 1, across >> 2);
    }

    /** The cells that would join the gems above and below them into a match. */
    private int gapsInColumn(int row) {
        return matchLength == 3
                ? alike.aboveAndBelow
                : alike.aboveAndBelow
                        & longEnough(
                                pairs.down(row - 2), pairs.down(row - 3), pairs.down(row + 1), pairs.down(row + 2));
    }

    /** Whether two opposite neighbours make four or five with the cell, given if each has a second and a third gem. */
    private int longEnough(int second, int third, int otherSecond, int otherThird) {
        return matchLength == 4
                ? second | otherSecond
                : (second & third) | (second & otherSecond) | (otherSecond & otherThird);
    }

    /** A gem also matches if it is like the other three cells of a square on the far side. */
    private void addSquares(int row) {
        int aboveLeft = ((pairs.across(row - 1) & pairs.down(row - 1)) << 1) & alike.leftAndAbove;
        int aboveRight = pairs.across(row - 1) & (pairs.down(row - 1) >> 1) & alike.rightAndAbove;
        int belowLeft = ((pairs.across(row + 1) & pairs.down(row)) << 1) & alike.leftAndBelow;
        int belowRight = pairs.across(row + 1) & (pairs.down(row) >> 1) & alike.rightAndBelow;
        fromLeft[row] |= alike.leftAndRight & (aboveRight | belowRight);
        fromRight[row] |= alike.leftAndRight & (aboveLeft | belowLeft);
        fromAbove[row] |= alike.aboveAndBelow & (belowLeft | belowRight);
        fromBelow[row] |= alike.aboveAndBelow & (aboveLeft | aboveRight);
    }
}
