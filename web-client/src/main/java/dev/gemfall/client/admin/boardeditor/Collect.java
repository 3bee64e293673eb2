package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.level.GemKinds;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.ArrayList;
import java.util.List;

/** The pairs of a level's {@code collect}, such as {@code box:all}, as they are written. */
final class Collect {
    static final String KEY = "collect";
    static final String ALL = "all";

    private static final String USUAL_AMOUNT = "20";

    record Pair(String word, String amount) {}

    private Collect() {}

    static List<Pair> read(Sketch sketch) {
        List<Pair> pairs = new ArrayList<>();
        for (String pair : TextSplitter.list(sketch.doc().text(KEY), ',')) {
            String word = TextSplitter.split(pair, ':').get(0);
            pairs.add(new Pair(
                    word,
                    pair.contains(":") ? pair.substring(pair.indexOf(':') + 1).trim() : ""));
        }
        return pairs;
    }

    static String write(List<Pair> pairs) {
        return String.join(
                ", ", pairs.stream().map(pair -> pair.word + ":" + pair.amount).toList());
    }

    static Sketch with(Sketch sketch, List<Pair> pairs) {
        return sketch.with(KEY, pairs.isEmpty() ? null : write(pairs));
    }

    /** The goal most likely wanted next: something on the board that is no goal yet, or else a gem. */
    static Pair suggest(Sketch sketch) {
        Tiles tiles = Tiles.of(sketch);
        GemKinds gems = sketch.gems();
        List<String> taken = read(sketch).stream().map(Pair::word).toList();
        for (int cell : tiles.cells()) {
            for (TileWord word : tiles.at(cell).words()) {
                String goal = word.thing(gems) == PackedThing.NONE
                        ? null
                        : PackedThing.kind(word.thing(gems)).goal();
                if (goal != null && !taken.contains(goal)) {
                    boolean endless = Verdict.of(with(sketch, List.of(new Pair(goal, ALL))))
                            .blames(KEY);
                    return new Pair(goal, endless ? USUAL_AMOUNT : ALL);
                }
            }
        }
        List<String> free = gems.numbers().stream()
                .map(String::valueOf)
                .filter(gem -> !taken.contains(gem))
                .toList();
        return new Pair(free.isEmpty() ? String.valueOf(gems.number(0)) : free.get(0), USUAL_AMOUNT);
    }
}
