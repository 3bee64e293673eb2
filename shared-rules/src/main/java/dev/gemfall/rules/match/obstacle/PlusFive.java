package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.Attached;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Table;

/** A label on a gem: five more moves, or seconds in a timed level, when the gem is destroyed. */
public final class PlusFive extends Attached {
    public PlusFive() {
        super("plus5", Layer.LABEL, null);
    }

    @Override
    public void pieceDestroyed(Table table, int cell) {
        super.pieceDestroyed(table, cell);
        table.grant(cell, 5);
    }
}
