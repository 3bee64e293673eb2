package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;

/** The pairs of neighbouring gems of one colour, as of the last look: a bit at the left or upper gem of each pair. */
final class GemPairs {
    private final Board board;
    private final Grid grid;
    private final int[] across = new int[Cell.SIDE + 2 * Grid.MARGIN];
    private final int[] down = new int[Cell.SIDE + 2 * Grid.MARGIN];

    private int versionSeen;

    GemPairs(Board board) {
        versionSeen = board.version() - 1;
        this.board = board;
        grid = board.grid();
    }

    void look() {
        if (versionSeen == board.version()) {
            return;
        }
        versionSeen = board.version();
        for (int row = 0; row < grid.rows(); row++) {
            int beside = board.alike(row, row, 1) & grid.joinedRight(row);
            int below = board.alike(row, row + 1, 0) & grid.joinedDown(row);
            across[Grid.MARGIN + row] = beside;
            down[Grid.MARGIN + row] = below;
        }
    }

    int across(int row) {
        return across[Grid.MARGIN + row];
    }

    int down(int row) {
        return down[Grid.MARGIN + row];
    }
}
