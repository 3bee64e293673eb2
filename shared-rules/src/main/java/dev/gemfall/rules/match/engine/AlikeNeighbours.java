package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.grid.Grid;

/** For each cell of one row, a bit in each mask: whether two of the cell's four neighbours are gems of one colour. */
final class AlikeNeighbours {
    int leftAndRight;
    int aboveAndBelow;
    int leftAndAbove;
    int leftAndBelow;
    int rightAndAbove;
    int rightAndBelow;

    private final Board board;
    private final Grid grid;
    /** The gems of the row whose colour is also diagonally below them, on the right. */
    private int alikeDownRight;
    /** The gems of the next row whose colour is also diagonally above them, on the right. */
    private int alikeUpRight;

    AlikeNeighbours(Board board) {
        this.board = board;
        grid = board.grid();
    }

    /** Rows must come in order from the top, because the diagonals between two rows are compared once for both. */
    void compare(int row) {
        int hasRight = grid.joinedRight(row);
        int hasLeft = hasRight << 1;
        int hasAbove = grid.joinedDown(row - 1);
        int hasBelow = grid.joinedDown(row);
        leftAndRight = (board.alike(row, row, 2) << 1) & hasLeft & hasRight;
        aboveAndBelow = board.alike(row - 1, row + 1, 0) & hasAbove & hasBelow;
        leftAndAbove = (alikeUpRight << 1) & hasLeft & hasAbove;
        rightAndAbove = alikeDownRight & hasRight & hasAbove;
        alikeDownRight = board.alike(row, row + 1, 1);
        alikeUpRight = board.alike(row + 1, row, 1);
        leftAndBelow = (alikeDownRight << 1) & hasLeft & hasBelow;
        rightAndBelow = alikeUpRight & hasRight & hasBelow;
    }
}
