package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Direction;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.level.MatchLevel;

/** Finds the matches on a board. Lines that share a cell are one match. */
final class MatchFinder {
    private final Board board;
    private final Grid grid;
    private final int colours;
    private final int length;

    /** Per row, the gems that are alike with the next one to the right, and with the one below. */
    private final int[] alikeRight = new int[Cell.SIDE + Grid.MARGIN];

    private final int[] alikeDown = new int[Cell.SIDE + Grid.MARGIN];

    /** Of those, the pairs that are part of a line. */
    private final int[] linkedRight = new int[Cell.SIDE + Grid.MARGIN];

    private final int[] linkedDown = new int[Cell.SIDE + Grid.MARGIN];
    private final CellSet unclaimed = new CellSet();

    MatchFinder(MatchLevel level, Board board) {
        this.board = board;
        grid = level.grid();
        colours = level.gems().count();
        length = level.rules().matchLength();
    }

    /** Looks over the whole board, and tells whether {@link #next} has anything to give. */
    boolean scan() {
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
            linkedRight[row] = 0;
            linkedDown[row] = 0;
        }
        unclaimed.clear();
        for (int row = 0; row < grid.rows(); row++) {
            linkLinesStartingIn(row);
            int linkedUp = row == 0 ? 0 : linkedDown[row - 1];
            unclaimed.addRow(row, linkedRight[row] | (linkedRight[row] << 1) | linkedDown[row] | linkedUp);
        }
        return !unclaimed.isEmpty();
    }

    /** Gives the next match of the last scan: the lowest colour first, then the lowest on screen, then the leftmost. */
    boolean next(CellSet match) {
        int start = unclaimed.first();
        if (start == Cell.NONE) {
            return false;
        }
        for (int cell = unclaimed.after(start); cell != Cell.NONE; cell = unclaimed.after(cell)) {
            if (board.colour(cell) < board.colour(start)) {
                start = cell;
            }
        }
        match.clear();
        claim(start, match);
        return true;
    }

    /** Whether a gem of this colour in this cell is, or would be, part of a match. */
    boolean wouldMatch(int cell, int colour) {
        return colour != Gem.NO_COLOUR
                && (run(cell, colour, Direction.LEFT) + 1 + run(cell, colour, Direction.RIGHT) >= length
                        || run(cell, colour, Direction.UP) + 1 + run(cell, colour, Direction.DOWN) >= length);
    }

    private void linkLinesStartingIn(int row) {
        int across = alikeRight[row];
        int down = alikeDown[row];
        for (int pair = 1; pair < length - 1; pair++) {
            across &= alikeRight[row] >> pair;
            down &= alikeDown[row + pair];
        }
        for (int pair = 0; (across | down) != 0 && pair < length - 1; pair++) {
            linkedRight[row] |= across << pair;
            linkedDown[row + pair] |= down;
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
        if ((linkedRight[row] & bit) != 0) {
            claim(cell + 1, match);
        }
        if (((linkedRight[row] << 1) & bit) != 0) {
            claim(cell - 1, match);
        }
        if ((linkedDown[row] & bit) != 0) {
            claim(cell + Cell.SIDE, match);
        }
        if (row > 0 && (linkedDown[row - 1] & bit) != 0) {
            claim(cell - Cell.SIDE, match);
        }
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
