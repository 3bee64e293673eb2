package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.Hit;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Layered;
import dev.gemfall.rules.match.kind.Table;
import dev.gemfall.rules.match.kind.Trait;

/** A big chest. The first hit opens its lid, each later one frees a jewel, and it goes with the last. */
public final class Container extends Layered {
    private static final int JEWELS = 9;

    public Container() {
        super("container", Layer.PIECE, "jewel", JEWELS + 1, JEWELS + 1, Trait.BIG);
    }

    @Override
    public int gives(int layers) {
        return Math.min(layers, JEWELS);
    }

    @Override
    public void hit(Table table, int cell, Hit hit) {
        int layers = table.state(layer(), cell);
        super.hit(table, cell, hit);
        // The last jewel is counted as the chest goes.
        if (layers > 1 && layers <= JEWELS) {
            table.count(cell, this);
        }
    }
}
