package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.Hit;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Table;
import dev.gemfall.rules.match.kind.Trait;

/** Hides its cell until a touch or blast removes it. */
public final class Cover extends Kind {
    public Cover() {
        super("cover", Layer.COVER, "cover", Trait.HIDES, Trait.PINS, Trait.BRITTLE);
    }

    @Override
    public void hit(Table table, int cell, Hit hit) {
        table.remove(layer(), cell);
    }
}
