package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The tile numbers that are gems, ascending. A gem's colour is its place in this list. */
public record GemKinds(List<Integer> numbers) {
    static final int LARGEST_TILE = 999_999;

    private static final int FEWEST = 2;

    public int count() {
        return numbers.size();
    }

    public int number(int colour) {
        return numbers.get(colour);
    }

    /** The colour of a tile number, or {@link Gem#NO_COLOUR} if it is no gem. */
    public int colourOf(int number) {
        return numbers.indexOf(number);
    }

    /** Reads numbers and ranges such as {@code "10-15, 20"}. */
    static GemKinds read(FieldReader level) {
        Integer single = Numbers.whole(level.raw(MatchKeys.GEMS.name()));
        String text = single == null ? MatchKeys.GEMS.read(level) : single.toString();
        List<Integer> numbers = new ArrayList<>();
        boolean readable = true;
        for (String range : TextSplitter.list(text, ',')) {
            if (!addRange(range, numbers)) {
                level.fault(
                        "gems",
                        SpellingHints.quote(range) + " is neither a tile number up to " + LARGEST_TILE
                                + " nor a rising range such as 0-5.");
                readable = false;
            }
        }
        if (readable && (numbers.size() < FEWEST || numbers.size() > Gem.MOST_COLOURS)) {
            level.fault(
                    "gems",
                    "A level has " + FEWEST + " to " + Gem.MOST_COLOURS + " kinds of gem, but "
                            + SpellingHints.quote(text) + " names " + (numbers.size() < FEWEST ? "fewer." : "more."));
        }
        Collections.sort(numbers);
        return new GemKinds(List.copyOf(numbers.subList(0, Math.min(numbers.size(), Gem.MOST_COLOURS))));
    }

    private static boolean addRange(String range, List<Integer> numbers) {
        List<String> ends = TextSplitter.split(range, '-');
        int first = Numbers.parse(ends.get(0));
        int last = Numbers.parse(ends.get(ends.size() - 1));
        if (ends.size() > 2 || first < 0 || last < first || last > LARGEST_TILE) {
            return false;
        }
        for (int number = first; number <= last && numbers.size() <= Gem.MOST_COLOURS; number++) {
            if (!numbers.contains(number)) {
                numbers.add(number);
            }
        }
        return true;
    }
}
