package dev.gemfall.rules.match.editing;

import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.level.GemKinds;
import dev.gemfall.rules.match.level.MatchKeys;
import dev.gemfall.rules.match.level.TileWord;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.ArrayList;
import java.util.List;

/** The pairs of a level's {@code collect}, such as {@code box:all}, as they are written. */
public final class CollectGoals {
    public static final String KEY = MatchKeys.COLLECT.name();
    public static final String ALL = "all";

    private static final String USUAL_AMOUNT = "20";

    public record Pair(String word, String amount) {}

    private CollectGoals() {}

    public static List<Pair> read(EditableLevel level) {
        List<Pair> pairs = new ArrayList<>();
        for (String pair : TextSplitter.list(level.get(KEY) instanceof String text ? text : "", ',')) {
            String word = TextSplitter.split(pair, ':').get(0);
            pairs.add(new Pair(
                    word,
                    pair.contains(":") ? pair.substring(pair.indexOf(':') + 1).trim() : ""));
        }
        return pairs;
    }

    /** The gems and goal words that the level asks for. */
    public static List<String> words(EditableLevel level) {
        List<String> words = new ArrayList<>();
        read(level).forEach(pair -> words.add(pair.word));
        return words;
    }

    public static String write(List<Pair> pairs) {
        List<String> texts = new ArrayList<>();
        pairs.forEach(pair -> texts.add(pair.word + ":" + pair.amount));
        return String.join(", ", texts);
    }

    public static EditableLevel with(EditableLevel level, List<Pair> pairs) {
        return level.with(KEY, pairs.isEmpty() ? null : write(pairs));
    }

    /** The goal most likely wanted next: something on the board that is no goal yet, or else a gem. */
    public static Pair suggest(EditableLevel level) {
        TileGrid tiles = TileGrid.of(level);
        GemKinds gems = level.gems();
        List<String> taken = words(level);
        for (int cell : tiles.cells()) {
            for (TileWord word : tiles.at(cell).words()) {
                String goal = word.thing(gems) == PackedThing.NONE
                        ? null
                        : PackedThing.kind(word.thing(gems)).goal();
                if (goal != null && !taken.contains(goal)) {
                    boolean endless = LevelReport.of(with(level, List.of(new Pair(goal, ALL))))
                            .hasFaultIn(KEY);
                    return new Pair(goal, endless ? USUAL_AMOUNT : ALL);
                }
            }
        }
        for (int gem : gems.numbers()) {
            if (!taken.contains(String.valueOf(gem))) {
                return new Pair(String.valueOf(gem), USUAL_AMOUNT);
            }
        }
        return new Pair(String.valueOf(gems.number(0)), USUAL_AMOUNT);
    }
}
