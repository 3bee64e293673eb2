package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.kind.Gem;

/**
 * So many of one thing.
 *
 * @param word a gem number or a goal word, as the level writes it
 * @param counter the place of that word among a game's counts; see {@link CounterIndex}
 * @param amount or {@link #ALL}
 */
public record Goal(String word, int counter, int amount) {
    /** Until none remain. */
    public static final int ALL = -1;

    public boolean isGem() {
        return counter < Gem.MOST_COLOURS;
    }
}
