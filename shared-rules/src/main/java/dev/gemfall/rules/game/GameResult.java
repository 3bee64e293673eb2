package dev.gemfall.rules.game;

import java.util.Map;

/**
 * How a game stands, or how it has ended.
 *
 * @param coins those collected in play
 * @param cleared how many of each colour of gem, from 0, and of each goal word were cleared on a board, with its {@link #GEMS} and
 *     {@link #BONUSES}; for the pool, its {@link #MERGES}
 */
public record GameResult(Status status, int score, int stars, int coins, Map<String, Integer> cleared) {
    /** Of all colours together. */
    public static final String GEMS = "gems";
    /** Those that matches have made. */
    public static final String BONUSES = "bonuses";

    public static final String MERGES = "merges";
}
