package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.BoardActions;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.HitType;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.match.kind.LayeredKind;

/** A big chest. The first hit opens its lid, each later one frees a jewel, and it goes with the last. */
public final class JewelChest extends LayeredKind {
    private static final int JEWELS = 9;

    public JewelChest() {
        super("container", CellLayer.PIECE, "jewel", JEWELS + 1, JEWELS + 1, KindTrait.BIG);
    }

    @Override
    public int gives(int layers) {
        return Math.min(layers, JEWELS);
    }

    @Override
    public void hit(BoardActions actions, int cell, HitType hit) {
        int layers = actions.state(layer(), cell);
        super.hit(actions, cell, hit);
        // The last jewel is counted as the chest goes.
        if (layers > 1 && layers <= JEWELS) {
            actions.count(cell, this);
        }
    }
}
