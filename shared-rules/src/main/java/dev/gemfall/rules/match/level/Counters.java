package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.tree.Numbers;

/** Numbers the things that a game counts. A gem's counter is its colour. */
public final class Counters {
    public static final int COUNT = Gem.MOST_COLOURS;
    static final int UNKNOWN = -1;

    private Counters() {}

    public static String word(int counter, GemKinds gems) {
        return String.valueOf(gems.number(counter));
    }

    static int named(String word, GemKinds gems) {
        int colour = gems.colourOf(Numbers.parse(word));
        return colour == Gem.NO_COLOUR ? UNKNOWN : colour;
    }
}
