package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;

/** Fixed and unbreakable. Its state is 0 for {@code #}, else the tile number that it was painted with, plus 1. */
public final class Block extends Kind {
    public Block() {
        super("block", CellLayer.PIECE, null, KindTrait.IMMUNE, KindTrait.PERMANENT);
    }
}
