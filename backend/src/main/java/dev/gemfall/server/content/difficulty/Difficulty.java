package dev.gemfall.server.content.difficulty;

/** How hard a level is, by the share of its games that the greedy bot wins. */
public enum Difficulty {
    NORMAL,
    HARD,
    VERY_HARD;

    private static final double HARD_UNDER = 0.65;
    private static final double VERY_HARD_UNDER = 0.35;

    static Difficulty of(double winRate) {
        if (winRate < VERY_HARD_UNDER) {
            return VERY_HARD;
        }
        return winRate < HARD_UNDER ? HARD : NORMAL;
    }
}
