package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.level.MatchLevel;

/** Finds the moves on a board at rest, a row at a time: every mask here has one bit for each cell of a row. */
final class MoveFinder {
    // By the number of a bit in a row's swaps, or 32 for none: the move in the top row, as it would be listed.
    private static final int[] SIDEWAYS_MOVES = movesFrom(-1);
    private static final int[] UP_OR_DOWN_MOVES = movesFrom(-Cell.SIDE);

    private final Board board;
    private final Grid grid;
    private final MatchingSwaps matching;

    /** The swaps of each row, by the cell moved into, with the halves that {@link MatchingSwaps} has. */
    private final int[] sideways = new int[Cell.SIDE];

    private final int[] upOrDown = new int[Cell.SIDE];
    private boolean anySwapMatters;
    private int rowsWithBonuses;
    private int versionSeen;

    MoveFinder(MatchLevel level, Board board, GemPairs pairs) {
        this.board = board;
        grid = level.grid();
        matching = new MatchingSwaps(level, board, pairs);
        versionSeen = board.version() - 1;
    }

    /** Whether there is a bonus to fire or a swap that lines something up. */
    boolean anyMove() {
        look();
        return anySwapMatters || rowsWithBonuses != 0;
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
        look();
        int count = 0;
        for (int row = 0; row < grid.rows(); row++) {
            count = list(sideways[row], row, SIDEWAYS_MOVES, moves, count);
            count = list(upOrDown[row], row, UP_OR_DOWN_MOVES, moves, count);
        }
        for (int rows = rowsWithBonuses; rows != 0; rows &= rows - 1) {
            int row = Integer.numberOfTrailingZeros(rows);
            count = listEach(board.bonusesInRow(row), row, 0, moves, count);
        }
        return count;
    }

    /** Writes every swap of two swappable neighbours, and counts them. */
    int listAllSwaps(int[] moves) {
        int count = 0;
        for (int row = 0; row < grid.rows(); row++) {
            count = listEach(swapsRight(row), row, 1, moves, count);
            count = listEach(swapsDown(row), row, Cell.SIDE, moves, count);
        }
        return count;
    }

    private void look() {
        if (versionSeen == board.version()) {
            return;
        }
        versionSeen = board.version();
        matching.find();
        int allSwaps = 0;
        int bonusRows = 0;
        int swapsUp = 0;
        int bonusesAbove = 0;
        int bonuses = board.bonusesInRow(0);
        int swappable = board.swappableInRow(0);
        for (int row = 0; row < grid.rows(); row++) {
            int bonusesBelow = board.bonusesInRow(row + 1);
            int swappableBelow = board.swappableInRow(row + 1);
            int swapsRight = swappable & (swappable >> 1) & grid.joinedRight(row);
            int swapsDown = swappable & swappableBelow & grid.joinedDown(row);
            // A gem that is swapped with a bonus is listed as the bonus's move, and no swap is listed from both ends.
            int left = ((matching.sideways[row] & ~bonuses) | (bonuses << 1)) & (swapsRight << 1);
            int right =
                    (((matching.sideways[row] >>> Cell.SIDE) & ~bonuses) | (bonuses >> 1)) & swapsRight & ~(left >> 1);
            int above = ((matching.upOrDown[row] & ~bonuses) | bonusesAbove) & swapsUp;
            int below = (((matching.upOrDown[row] >>> Cell.SIDE) & ~bonuses) | bonusesBelow) & swapsDown;
            sideways[row] = left | (right << Cell.SIDE);
            upOrDown[row] = above | (below << Cell.SIDE);
            allSwaps |= left | right | above | below;
            bonusRows |= Integer.signum(bonuses) << row;
            swapsUp = swapsDown & ~below;
            bonusesAbove = bonuses;
            bonuses = bonusesBelow;
            swappable = swappableBelow;
        }
        anySwapMatters = allSwaps != 0;
        rowsWithBonuses = bonusRows;
    }

    private int swapsRight(int row) {
        int swappable = board.swappableInRow(row);
        return swappable & (swappable >> 1) & grid.joinedRight(row);
    }

    private int swapsDown(int row) {
        return board.swappableInRow(row) & board.swappableInRow(row + 1) & grid.joinedDown(row);
    }

    private static int list(int targets, int row, int[] byBit, int[] moves, int listed) {
        int inRow = Move.of(Cell.at(0, row), Cell.at(0, row));
        // Most rows have few moves. Writing two whether or not they exist spares a branch that nothing could predict.
        int second = targets & (targets - 1);
        moves[listed] = inRow + byBit[Integer.numberOfTrailingZeros(targets)];
        moves[listed + 1] = inRow + byBit[Integer.numberOfTrailingZeros(second)];
        int count = listed + 2;
        for (int rest = second & (second - 1); rest != 0; rest &= rest - 1) {
            moves[count++] = inRow + byBit[Integer.numberOfTrailingZeros(rest)];
        }
        return listed + Integer.bitCount(targets);
    }

    /** Writes moves into some cells of a row from an offset. */
    private static int listEach(int targets, int row, int offset, int[] moves, int listed) {
        int count = listed;
        for (int rest = targets; rest != 0; rest &= rest - 1) {
            moves[count++] = Move.of(Cell.leftmost(rest, row) + offset, Cell.leftmost(rest, row));
        }
        return count;
    }

    /** Moves into the cells of the low half from an offset, and into those of the high half from opposite. */
    private static int[] movesFrom(int offset) {
        int[] moves = new int[2 * Cell.SIDE + 1];
        for (int column = 0; column < Cell.SIDE; column++) {
            moves[column] = Move.of(column + offset, column);
            moves[Cell.SIDE + column] = Move.of(column - offset, column);
        }
        return moves;
    }
}
