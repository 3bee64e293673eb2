package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellLink;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.tree.BadDocument;
import dev.gemfall.rules.tree.Fault;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the rules say of a sketch.
 *
 * @param level null if there are faults
 */
record Verdict(@Nullable MatchLevel level, List<Finding> findings) {
    /** A fault or a warning, with the level's key and the cells that it is about. */
    record Finding(boolean isFault, String key, String message, List<Integer> cells) {}

    static Verdict of(Sketch sketch) {
        try {
            MatchLevel level = MatchLevelReader.read(sketch.keys());
            return new Verdict(level, locate(sketch, level.warnings(), false));
        } catch (BadDocument bad) {
            return new Verdict(null, locate(sketch, bad.faults(), true));
        }
    }

    List<Finding> at(int cell) {
        return findings.stream().filter(finding -> finding.cells.contains(cell)).toList();
    }

    boolean blames(String key) {
        return findings.stream().anyMatch(finding -> finding.isFault && finding.key.equals(key));
    }

    private static List<Finding> locate(Sketch sketch, List<Fault> faults, boolean areFaults) {
        Tiles tiles = Tiles.of(sketch);
        List<Finding> findings = new ArrayList<>();
        for (Fault fault : faults) {
            List<String> path = TextSplitter.split(fault.path().replace("]", "").replace('.', '['), '[');
            List<Integer> cells = new ArrayList<>(cellsOf(sketch, tiles, path, fault.message()));
            cells.removeIf(cell -> !tiles.has(cell));
            findings.add(new Finding(areFaults, path.get(0), fault.message(), cells));
        }
        return findings;
    }

    private static List<Integer> cellsOf(Sketch sketch, Tiles tiles, List<String> path, String message) {
        String key = path.get(0);
        int index = path.size() > 1 ? Numbers.parse(path.get(1)) : Numbers.NOT_A_NUMBER;
        if (key.equals("tiles") && index >= 0 && index < tiles.rows) {
            return path.size() > 2
                    ? List.of(tiles.cellAt(Numbers.parse(path.get(2)), index))
                    : tiles.area(Cell.at(0, index), new Position(tiles.columns, 1));
        }
        for (Links links : Links.values()) {
            List<?> entries = sketch.doc().values(key);
            if (links.key.equals(key) && index >= 0 && index < entries.size()) {
                CellLink link = links.read(entries.get(index));
                return link == null ? List.of() : List.of(link.from(), link.to());
            }
        }
        // A loop of teleports, or a gem that the deal would replace, has its cells only in its words.
        return tiles.cells().stream()
                .filter(cell -> message.contains(Position.of(cell).toString()))
                .toList();
    }
}
