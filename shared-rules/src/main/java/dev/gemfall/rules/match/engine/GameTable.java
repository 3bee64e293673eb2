package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.Thing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.Hit;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Table;
import dev.gemfall.rules.tree.Numbers;

/** Carries out what kinds ask for, keeping the counts and the score and telling the listener. */
final class GameTable implements Table {
    private final MatchState state;
    private final Board board;
    private MatchListener listener = MatchListener.NOBODY;
    private int gemsToScore;

    GameTable(MatchState state) {
        this.state = state;
        board = state.board;
    }

    void reportTo(MatchListener newListener) {
        listener = newListener;
    }

    void clear(CellSet match) {
        listener.matched(board.colour(match.first()), match);
        for (int cell = match.first(); cell != Cell.NONE; cell = match.after(cell)) {
            Thing.kind(board.piece(cell)).hit(this, cell, Hit.MATCH);
        }
        int before = state.score;
        state.score = Numbers.cappedSum(before, (double) state.level.rules().points() * state.chain * gemsToScore);
        gemsToScore = 0;
        listener.scored(state.score - before);
    }

    @Override
    public void destroy(int cell) {
        int piece = board.piece(cell);
        board.putPiece(cell, Thing.NONE);
        listener.changed(cell, Layer.PIECE, piece, Thing.NONE);
        int colour = Thing.colour(piece);
        state.cleared[colour] = Numbers.cappedSum(state.cleared[colour], 1);
        listener.counted(cell, colour);
        gemsToScore++;
    }
}
