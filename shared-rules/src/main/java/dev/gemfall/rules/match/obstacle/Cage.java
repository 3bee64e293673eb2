package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.Attached;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Trait;

/** Its gem cannot swap or fall, but matches in place. Falling pieces stop on it. */
public final class Cage extends Attached {
    public Cage() {
        super("cage", Layer.HOLD, "cage", Trait.PINS);
    }
}
