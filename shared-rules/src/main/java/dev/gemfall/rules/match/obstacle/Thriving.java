package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.ActingAfterMoves;
import dev.gemfall.rules.match.kind.BoardActions;
import dev.gemfall.rules.match.kind.BoardQueries;
import dev.gemfall.rules.match.kind.FragilePiece;
import dev.gemfall.rules.match.kind.KindTrait;

/** Fixed, and removed by a touch or blast. After a move that removed none, one takes over a plain gem next to it. */
public final class Thriving extends FragilePiece implements ActingAfterMoves {
    public Thriving() {
        super("thriving", "thriving", KindTrait.BRITTLE, KindTrait.ROAMS);
    }

    @Override
    public int supply(BoardQueries board) {
        return left(board) == 0 ? 0 : ENDLESS;
    }

    @Override
    public void endOfMove(BoardActions actions) {
        if (actions.countedThisMove(this)) {
            return;
        }
        CellSet prey = actions.addCellsOf(this, actions.scratch());
        actions.keepInSight(prey);
        actions.grid().addNeighbours(prey);
        actions.keepPlainGems(prey);
        if (!prey.isEmpty()) {
            actions.put(prey.pick(actions.rng()), this, 0);
        }
    }
}
