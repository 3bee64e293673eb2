package dev.gemfall.rules.match.editing;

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
 * What the rules say of a level.
 *
 * @param level null if there are faults
 */
public record LevelReport(@Nullable MatchLevel level, List<Finding> findings) {
    /** A fault or a warning, with the level's key and the cells that it is about. */
    public record Finding(boolean isFault, String key, String message, List<Integer> cells) {}

    public static LevelReport of(EditableLevel level) {
        try {
            MatchLevel valid = MatchLevelReader.read(level.keys());
            return new LevelReport(valid, locate(level, valid.warnings(), false));
        } catch (BadDocument bad) {
            return new LevelReport(null, locate(level, bad.faults(), true));
        }
    }

    public List<Finding> at(int cell) {
        List<Finding> here = new ArrayList<>(findings);
        here.removeIf(finding -> !finding.cells.contains(cell));
        return here;
    }

    public boolean hasFaultIn(String key) {
        for (Finding finding : findings) {
            if (finding.isFault && finding.key.equals(key)) {
                return true;
            }
        }
        return false;
    }

    private static List<Finding> locate(EditableLevel level, List<Fault> faults, boolean areFaults) {
        TileGrid tiles = TileGrid.of(level);
        List<Finding> findings = new ArrayList<>();
        for (Fault fault : faults) {
            List<String> path = TextSplitter.split(fault.path().replace("]", "").replace('.', '['), '[');
            List<Integer> cells = new ArrayList<>(cellsOf(level, tiles, path, fault.message()));
            cells.removeIf(cell -> !tiles.has(cell));
            findings.add(new Finding(areFaults, path.get(0), fault.message(), cells));
        }
        return findings;
    }

    private static List<Integer> cellsOf(EditableLevel level, TileGrid tiles, List<String> path, String message) {
        String key = path.get(0);
        int index = path.size() > 1 ? Numbers.parse(path.get(1)) : Numbers.NOT_A_NUMBER;
        if (key.equals("tiles") && index >= 0 && index < tiles.rows()) {
            return path.size() > 2
                    ? List.of(tiles.cellAt(Numbers.parse(path.get(2)), index))
                    : tiles.area(Cell.at(0, index), new Position(tiles.columns(), 1));
        }
        for (LinkList links : LinkList.values()) {
            List<?> entries = level.list(key);
            if (links.key().equals(key) && index >= 0 && index < entries.size()) {
                CellLink link = links.read(entries.get(index));
                return link == null ? List.of() : List.of(link.from(), link.to());
            }
        }
        // A loop of teleports, or a gem that the deal would replace, has its cells only in its words.
        List<Integer> named = tiles.cells();
        named.removeIf(cell -> !message.contains(Position.of(cell).toString()));
        return named;
    }
}
