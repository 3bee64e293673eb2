package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.Thing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;

/** Lets pieces fall and new ones enter. It goes in beats, in each of which a piece moves at most one step. */
final class Gravity {
    private final MatchState state;
    private final Board board;
    private final Grid grid;

    Gravity(MatchState state) {
        this.state = state;
        board = state.board;
        grid = board.grid();
    }

    /** Runs until all has landed. It ends because every step takes a piece down or fills a vacant cell. */
    void settle(MatchListener listener) {
        int beat = 0;
        while (fallStraight(beat, listener)) {
            beat++;
        }
        listener.landed();
    }

    private boolean fallStraight(int beat, MatchListener listener) {
        boolean moved = false;
        for (int row = grid.rows() - 1; row >= 0; row--) {
            for (int vacant = board.vacantInRow(row); vacant != 0; vacant &= vacant - 1) {
                moved |= fill(Cell.leftmost(vacant, row), beat, listener);
            }
        }
        return moved;
    }

    private boolean fill(int cell, int beat, MatchListener listener) {
        int feeder = grid.feeder(cell);
        if (feeder != Cell.NONE && board.canFall(feeder)) {
            board.exchange(feeder, cell);
            listener.fell(beat, feeder, cell, board);
            return true;
        }
        boolean waits = feeder != Cell.NONE && board.piece(feeder) == Thing.NONE;
        if (waits || !state.level.rules().refill()) {
            return false;
        }
        board.putPiece(cell, Thing.gem(state.rng.below(state.level.gems().count())));
        listener.entered(beat, cell, board);
        return true;
    }
}
