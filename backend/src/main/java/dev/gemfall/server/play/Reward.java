package dev.gemfall.server.play;

/** What a game paid one player. */
public record Reward(int coins, int stars) {
    static final Reward NONE = new Reward(0, 0);
}
