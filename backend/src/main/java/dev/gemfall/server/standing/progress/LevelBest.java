package dev.gemfall.server.standing.progress;

/** A player's best on one level. Each figure may come from a different game. */
public record LevelBest(int stars, int score, int payout) {
    public static final LevelBest NONE = new LevelBest(0, 0, 0);
}
