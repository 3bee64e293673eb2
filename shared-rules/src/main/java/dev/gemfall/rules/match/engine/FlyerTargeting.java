package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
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
        for (int cell = candidates.first(); cell != Cell.NONE; cell = candidates.after(cell)) {
            if (!takesHits(cell)) {
                candidates.remove(cell);
            }
        }
        if (candidates.isEmpty()) {
            addEveryPiece();
        }
        return candidates.pick(state.rng);
    }

    private void addEveryPiece() {
        Grid grid = board.grid();
        for (int row = 0; row < grid.rows(); row++) {
            int obstacles = board.touchableInRow(row);
            candidates.addRow(row, grid.cellsInRow(row) & ~board.openInRow(row) & ~obstacles);
            for (; obstacles != 0; obstacles &= obstacles - 1) {
                int cell = Cell.leftmost(obstacles, row);
                if (takesHits(cell)) {
                    candidates.add(cell);
                }
            }
        }
    }
}
