package dev.gemfall.server.game.payout;

/** What a game paid one player. */
public record Reward(int coins, int stars) {
    public static final Reward NONE = new Reward(0, 0);
}
