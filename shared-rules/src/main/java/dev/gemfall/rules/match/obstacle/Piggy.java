package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.FragilePiece;

/** Fixed. One touch or blast breaks it, and its coin is collected. */
public final class Piggy extends FragilePiece {
    public Piggy() {
        super("piggy", Coin.GOAL);
    }
}
