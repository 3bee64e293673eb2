package dev.gemfall.rules.match.level;

import java.util.List;

/**
 * What wins a level, and the limit on getting there. A 0 stands for none.
 *
 * @param starScores the scores for the second and third star, or empty
 */
public record Goals(int moves, int seconds, int targetScore, List<Goal> collect, List<Integer> starScores) {
    public boolean any() {
        return targetScore > 0 || !collect.isEmpty();
    }

    /** The stars that a win with this score earns. */
    public int stars(int score) {
        int stars = 1;
        for (int needed : starScores) {
            stars += score >= needed ? 1 : 0;
        }
        return stars;
    }
}
