package dev.gemfall.server.content.difficulty;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gemfall.server.economy.wallet.EconomySettings;

/** How hard a level is, by the share of its games that the greedy bot wins. */
public enum Difficulty {
    @JsonProperty("normal")
    NORMAL,
    @JsonProperty("hard")
    HARD,
    @JsonProperty("very_hard")
    VERY_HARD;

    private static final double HARD_UNDER = 0.65;
    private static final double VERY_HARD_UNDER = 0.35;

    /** What a win with so many stars is worth, before the coins collected in it. */
    public int payout(EconomySettings economy, int stars) {
        int percent = switch (this) {
            case NORMAL -> 100;
            case HARD -> economy.hardPercent();
            case VERY_HARD -> economy.veryHardPercent();
        };
        return Math.toIntExact((long) economy.payout(stars) * percent / 100);
    }

    public static Difficulty of(double winRate) {
        if (winRate < VERY_HARD_UNDER) {
            return VERY_HARD;
        }
        return winRate < HARD_UNDER ? HARD : NORMAL;
    }
}
