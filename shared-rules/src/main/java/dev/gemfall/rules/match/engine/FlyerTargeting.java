package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.KindTrait;

/** Chooses where a flyer goes. */
final class FlyerTargeting {
    private final MatchState state;
    private final Board board;
    private final CellSet candidates = new CellSet();

    FlyerTargeting(MatchState state) {
        this.state = state;
        board = state.board;
    }

    boolean takesHits(int cell) {
        int thing = board.outermost(cell);
        return thing != PackedThing.NONE && !PackedThing.has(thing, KindTrait.IMMUNE);
    }

    /** Something that a goal needs, else any piece. */
    int pick() {
        candidates.clear();
        state.addTargets(candidates);
        dropThoseThatTakeNoHits();
        if (candidates.isEmpty()) {
            for (int row = 0; row < board.grid().rows(); row++) {
                candidates.addRow(row, board.grid().cellsInRow(row) & ~board.openInRow(row));
            }
            dropThoseThatTakeNoHits();
        }
        return candidates.pick(state.rng);
    }

    /** Gems and bonuses always take them. */
    private void dropThoseThatTakeNoHits() {
        for (int rows = candidates.usedRows(); rows != 0; rows &= rows - 1) {
            int row = Integer.numberOfTrailingZeros(rows);
            int doubtful = candidates.row(row) & (board.touchableInRow(row) | board.openInRow(row));
            for (; doubtful != 0; doubtful &= doubtful - 1) {
                if (!takesHits(Cell.leftmost(doubtful, row))) {
                    candidates.remove(Cell.leftmost(doubtful, row));
                }
            }
        }
    }
}
