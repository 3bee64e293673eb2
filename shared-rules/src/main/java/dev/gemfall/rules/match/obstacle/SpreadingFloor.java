package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.BoardActions;
import dev.gemfall.rules.match.kind.BoardQueries;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;

/** A floor that matches and bonuses carry along. Its goal counts the cells that it reaches. */
public final class SpreadingFloor extends Kind {
    public SpreadingFloor() {
        super("spread", CellLayer.FLOOR, "spread", KindTrait.SPREADS, KindTrait.IMMUNE);
    }

    @Override
    public int left(BoardQueries board) {
        int left = 0;
        for (int i = 0; i < board.grid().cellCount(); i++) {
            left += isWanting(board, board.grid().cell(i)) ? 1 : 0;
        }
        return left;
    }

    @Override
    public int supply(BoardQueries board) {
        return super.left(board) == 0 ? 0 : left(board);
    }

    @Override
    public void addTargets(BoardQueries board, CellSet targets) {
        for (int i = 0; i < board.grid().cellCount(); i++) {
            if (isWanting(board, board.grid().cell(i))) {
                targets.add(board.grid().cell(i));
            }
        }
    }

    /** Grass that is still there keeps it off. */
    @Override
    public void carried(BoardActions actions, int cell) {
        if (actions.kindAt(layer(), cell) == null && actions.reach().cells().contains(cell)) {
            actions.put(cell, this, 0);
            actions.count(cell, this);
        }
    }

    private boolean isWanting(BoardQueries board, int cell) {
        return board.reach().cells().contains(cell) && !equals(board.kindAt(layer(), cell));
    }
}
