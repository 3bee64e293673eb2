package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Layered;
import dev.gemfall.rules.match.kind.Trait;

/** Fixed. Loses a layer to a touch or blast. */
public final class Box extends Layered {
    public Box() {
        super("box", Layer.PIECE, "box", 1, 3, Trait.BRITTLE);
    }
}
