package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.Attached;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Trait;

/** As a cage, but falling pieces pass behind it. */
public final class Bubble extends Attached {
    public Bubble() {
        super("bubble", Layer.HOLD, "bubble", Trait.PINS, Trait.LETS_PASS);
    }
}
