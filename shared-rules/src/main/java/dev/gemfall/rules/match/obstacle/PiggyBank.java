package dev.gemfall.rules.match.obstacle;

import dev.gemfall.rules.match.kind.FragilePiece;

/** Fixed. One touch or blast breaks it, and its coin is collected. */
public final class PiggyBank extends FragilePiece {
    public PiggyBank() {
        super("piggy", Coin.GOAL);
    }
}
