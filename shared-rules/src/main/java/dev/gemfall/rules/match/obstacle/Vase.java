package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.match.kind.LayeredKind;

/** Falls, but does not swap. Loses a layer to a touch or blast. */
public final class Vase extends LayeredKind {
    public Vase() {
        super("vase", CellLayer.PIECE, "vase", 2, 2, KindTrait.FALLS);
    }
}
