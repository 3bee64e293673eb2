package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.BoardActions;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.GemAttachment;

/** A label on a gem: five more moves, or seconds in a timed level, when the gem is destroyed. */
public final class PlusFiveLabel extends GemAttachment {
    public PlusFiveLabel() {
        super("plus5", CellLayer.LABEL, null);
    }

    @Override
    public void pieceDestroyed(BoardActions actions, int cell) {
        super.pieceDestroyed(actions, cell);
        actions.grant(cell, 5);
    }
}
