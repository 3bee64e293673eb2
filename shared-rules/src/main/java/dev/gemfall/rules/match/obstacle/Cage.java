package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.GemAttachment;
import dev.gemfall.rules.match.kind.KindTrait;

/** Its gem cannot swap or fall, but matches in place. Falling pieces stop on it. */
public final class Cage extends GemAttachment {
    public Cage() {
        super("cage", CellLayer.HOLD, "cage", KindTrait.PINS);
    }
}
