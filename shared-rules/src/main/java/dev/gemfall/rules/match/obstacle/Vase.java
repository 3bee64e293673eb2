package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Layered;
import dev.gemfall.rules.match.kind.Trait;

/** Falls, but does not swap. Loses a layer to a touch or blast. */
public final class Vase extends Layered {
    public Vase() {
        super("vase", Layer.PIECE, "vase", 2, 2, Trait.FALLS);
    }
}
