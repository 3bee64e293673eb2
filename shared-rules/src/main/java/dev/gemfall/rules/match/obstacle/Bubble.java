package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.GemAttachment;
import dev.gemfall.rules.match.kind.KindTrait;

/** As a cage, but falling pieces pass behind it. */
public final class Bubble extends GemAttachment {
    public Bubble() {
        super("bubble", CellLayer.HOLD, "bubble", KindTrait.PINS, KindTrait.LETS_PASS);
    }
}
