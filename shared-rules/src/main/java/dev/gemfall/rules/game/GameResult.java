package dev.gemfall.rules.game;

import java.util.Map;

/**
 * How a game stands, or how it has ended.
 *
 * @param coins those collected in play
 * @param cleared how many of each gem and goal word were cleared on a board; for the pool, its {@code merges}
 */
public record GameResult(Status status, int score, int stars, int coins, Map<String, Integer> cleared) {}
