package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.BoardActions;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.HitType;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;

/** Hides its cell until a touch or blast removes it. */
public final class Cover extends Kind {
    public Cover() {
        super("cover", CellLayer.COVER, "cover", KindTrait.HIDES, KindTrait.PINS, KindTrait.BRITTLE);
    }

    @Override
    public void hit(BoardActions actions, int cell, HitType hit) {
        actions.remove(layer(), cell);
    }
}
