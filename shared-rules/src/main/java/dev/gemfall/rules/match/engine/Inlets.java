package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;

/** Says where new pieces enter the board. */
final class Inlets {
    private final Board board;
    private final Grid grid;
    private final boolean refill;
    private final boolean slides;

    Inlets(MatchState state) {
        board = state.board;
        grid = board.grid();
        refill = state.level.rules().refill();
        slides = state.level.rules().slides();
    }

    boolean spawns(int cell) {
        return board.spawns(cell) && refill;
    }

    /** Whether gems enter at a cell whose feeder has no piece to give. */
    boolean startsAFall(int cell, int feeder) {
        return refill
                && (feeder == Grid.TOP
                        || (!slides && !grid.isExit(cell) && (feeder == Grid.CUT_OFF || !board.isOpen(feeder))));
    }

    /** Whether the cell gets only new pieces, whatever falls elsewhere, on a board that refills. */
    boolean isInlet(int cell) {
        int feeder = grid.feeder(cell);
        return feeder == Grid.TOP || spawns(cell) || (startsAFall(cell, feeder) && (feeder < 0 || isFixed(feeder)));
    }

    /** Whether an open cell that is no inlet is out of every piece's reach, as long as no big piece drops. */
    boolean staysOpen(int cell) {
        int feeder = grid.feeder(cell);
        boolean fed = feeder >= 0
                && (board.isOpen(feeder)
                        || board.canFall(feeder)
                        || board.letsPass(feeder)
                        || (board.canFallAsSquare(feeder) && board.hasRoomToDrop(board.corner(feeder))));
        return !fed && !(slides && (maySlideFrom(cell, -1) || maySlideFrom(cell, 1)));
    }

    private boolean maySlideFrom(int cell, int side) {
        int source = grid.cellAt(Cell.column(cell) + side, Cell.row(cell) - 1);
        return source != Cell.NONE && (board.isOpen(source) || board.canFall(source));
    }

    private boolean isFixed(int cell) {
        return !board.canFall(cell) && !board.letsPass(cell) && !board.canFallAsSquare(cell);
    }
}
