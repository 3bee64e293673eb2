package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.match.kind.LayeredKind;

/** Fixed. Loses a layer to a touch or blast. */
public final class Box extends LayeredKind {
    public Box() {
        super("box", CellLayer.PIECE, "box", 1, 3, KindTrait.BRITTLE);
    }
}
