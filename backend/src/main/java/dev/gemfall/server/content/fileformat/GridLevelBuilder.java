package dev.gemfall.server.content.fileformat;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;

import dev.gemfall.rules.MatchTiles;
import dev.gemfall.rules.mode.Mode;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A match level that is painted cell by cell, in a spreadsheet or in Tiled, and has its other keys beside it. */
final class GridLevelBuilder {

    static final String PATH = "levels[0]";

    private final FileContentBuilder builder;
    private final Map<String, Object> level = new LinkedHashMap<>();

    GridLevelBuilder(FileContentBuilder builder) {
        this.builder = builder;
    }

    void set(String written, Object value) {
        String key = Objects.requireNonNullElse(DocumentNormalizers.MATCH_LEVEL.find(written), written);
        if (key.equals("tiles")) {
            builder.fault(PATH + ".tiles", "The tiles are those that are painted. Take this key out.");
        } else if (level.putIfAbsent(key, value) != null) {
            builder.fault(PATH + "." + SpellingHints.shorten(key), "Is given twice.");
        }
    }

    /** Adds the level to the findings. {@code locate} adds to a fault where in the file it lies. */
    void finish(List<List<String>> cells, UnaryOperator<Fault> locate) {
        level.putIfAbsent("mode", Mode.MATCH.word());
        level.put("tiles", cells.stream().map(GridLevelBuilder::row).toList());
        gems().ifPresent(gems -> followNumbers(cells, gems));
        builder.addLevel(level, PATH, locate);
    }

    /** A space would part a cell in two, and its fault would be blamed on the length of the row. */
    private static String row(List<String> cells) {
        return cells.stream().map(cell -> cell.replace(' ', '·')).collect(joining(" "));
    }

    /** Who paints a gem expects to see it, and who paints the seventh may not expect a block. */
    private void followNumbers(List<List<String>> cells, List<Integer> gems) {
        Map<Boolean, List<Integer>> isGem = cells.stream()
                .flatMap(List::stream)
                .flatMap(cell -> TextSplitter.split(cell, '+').stream())
                .map(Numbers::parse)
                .filter(number -> number != Numbers.NOT_A_NUMBER)
                .distinct()
                .sorted()
                .collect(partitioningBy(gems::contains));
        if (!isGem.getOrDefault(true, List.of()).isEmpty()) {
            level.putIfAbsent("deal", false);
        }
        List<Integer> blocks = isGem.getOrDefault(false, List.of()).stream()
                .filter(number -> number < MatchTiles.MOST_GEMS || !level.containsKey("gems"))
                .toList();
        if (!blocks.isEmpty()) {
            builder.warn(
                    PATH + ".gems",
                    "The gems are " + gems + ", so these tile numbers are fixed blocks: "
                            + SpellingHints.shorten(
                                    blocks.stream().map(String::valueOf).collect(joining(", ")))
                            + ". Set the key gems to choose others.");
        }
    }

    /** Empty if the level has faults, which are noted when it is added. */
    private Optional<List<Integer>> gems() {
        try {
            return Optional.of(
                    MatchTiles.gems(DocumentNormalizers.MATCH_LEVEL.normalizeObject(level, PATH, new ArrayList<>())));
        } catch (BadDocument bad) {
            return Optional.empty();
        }
    }
}
