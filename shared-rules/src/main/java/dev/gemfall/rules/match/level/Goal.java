package dev.gemfall.rules.match.level;

/**
 * So many of one thing.
 *
 * @param word a gem number, as the level writes it
 * @param counter the place of that word among a game's counts; see {@link Counters}
 */
public record Goal(String word, int counter, int amount) {}
