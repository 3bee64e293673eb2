package dev.gemfall.rules.generator;

import dev.gemfall.rules.match.editing.CollectGoals;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.editing.TileGrid;
import dev.gemfall.rules.match.level.GemKinds;
import dev.gemfall.rules.match.level.TileWord;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** Tells what a level document has, whether or not it is valid yet. */
final class LevelContents {
    private final EditableLevel level;
    private final List<TileWord> words = new ArrayList<>();

    LevelContents(EditableLevel level) {
        this.level = level;
        TileGrid tiles = TileGrid.of(level);
        tiles.cells().forEach(cell -> words.addAll(tiles.at(cell).writtenWords()));
    }

    boolean has(Thing thing) {
        if (thing == Thing.SLIDE) {
            return thing.word().equals(level.get("gravity"));
        }
        if (thing == Thing.TELEPORTS || thing == Thing.SEPARATORS) {
            return !level.list(thing.word()).isEmpty();
        }
        return paints(word -> word.name().equals(thing.tileWord().text()));
    }

    boolean spawns(Thing thing) {
        for (Object entry : level.list("spawns")) {
            if (entry instanceof Map<?, ?> spawn
                    && spawn.get("piece") instanceof String piece
                    && new TileWord(piece).name().equals(thing.word())) {
                return true;
            }
        }
        return false;
    }

    boolean paintsGems() {
        List<Integer> gems = level.gems().numbers();
        return paints(word -> gems.contains(Numbers.parse(word.text())));
    }

    boolean hasGoals() {
        return !CollectGoals.read(level).isEmpty() || number("targetScore") > 0;
    }

    /** 0 if the key is not set. */
    int number(String key) {
        return Objects.requireNonNullElse(Numbers.whole(level.get(key)), 0);
    }

    /** How many of its colours it must keep for every gem that it names, in a cell, a flask or a goal, to stay one. */
    int coloursNamed() {
        List<String> names = CollectGoals.words(level);
        for (TileWord word : words) {
            boolean flasks = word.text().startsWith("flasks:");
            names.addAll(
                    TextSplitter.list(word.text().substring(flasks ? word.name().length() + 1 : 0), ','));
        }
        GemKinds gems = level.gems();
        int colours = 0;
        for (String name : names) {
            colours = Math.max(colours, gems.colourOf(Numbers.parse(name)) + 1);
        }
        return colours;
    }

    private boolean paints(Predicate<TileWord> wanted) {
        for (TileWord word : words) {
            if (wanted.test(word)) {
                return true;
            }
        }
        return false;
    }
}
