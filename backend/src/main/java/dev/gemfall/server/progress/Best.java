package dev.gemfall.server.progress;

/** A player's best on one level. Each figure may come from a different game. */
public record Best(int stars, int score, int payout) {
    static final Best NONE = new Best(0, 0, 0);
}
