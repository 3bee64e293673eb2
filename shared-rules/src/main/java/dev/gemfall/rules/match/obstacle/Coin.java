package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.FragilePiece;
import dev.gemfall.rules.match.kind.KindTrait;

/** Falls and swaps. A touch or blast collects it, and a win pays it into the wallet. */
public final class Coin extends FragilePiece {
    public static final String GOAL = "coin";

    public Coin() {
        super("coin", GOAL, KindTrait.FALLS, KindTrait.SWAPS);
    }
}
