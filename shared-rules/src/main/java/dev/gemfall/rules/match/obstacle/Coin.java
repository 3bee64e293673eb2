package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.Fragile;
import dev.gemfall.rules.match.kind.Trait;

/** Falls and swaps. A touch or blast collects it, and a win pays it into the wallet. */
public final class Coin extends Fragile {
    public static final String GOAL = "coin";

    public Coin() {
        super("coin", GOAL, Trait.FALLS, Trait.SWAPS);
    }
}
