package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellLink;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.tree.FieldReader;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads {@code separators} and {@code teleports}, keeping those that make sense. */
final class LinksReader {
    private final FieldReader level;
    private final Grid cells;

    /** {@code cells} says which cells there are. */
    LinksReader(FieldReader level, Grid cells) {
        this.level = level;
        this.cells = cells;
    }

    List<CellLink> separators() {
        List<CellLink> separators = new ArrayList<>();
        List<?> entries = MatchKeys.SEPARATORS.read(level);
        for (int i = 0; i < entries.size(); i++) {
            String key = "separators[" + i + "]";
            if (!(entries.get(i) instanceof List<?> pair) || pair.size() != 2) {
                level.fault(key, "A separator is the two cells that it parts, such as [[2, 0], [3, 0]].");
                continue;
            }
            int a = cell(level, key, pair.get(0));
            int b = cell(level, key, pair.get(1));
            if (a == Cell.NONE || b == Cell.NONE) {
                continue;
            }
            if (Cell.areSideBySide(a, b)) {
                separators.add(new CellLink(a, b));
            } else {
                level.fault(key, Position.of(a) + " and " + Position.of(b) + " are not side by side.");
            }
        }
        return separators;
    }

    List<CellLink> teleports() {
        List<CellLink> teleports = new ArrayList<>();
        CellSet entrances = new CellSet();
        CellSet exits = new CellSet();
        for (FieldReader entry : level.objects(MatchKeys.TELEPORTS.name())) {
            int from = end(entry, MatchKeys.FROM.name(), entrances);
            int to = end(entry, MatchKeys.TO.name(), exits);
            entry.refuseUnknownKeys();
            if (from != Cell.NONE && to != Cell.NONE) {
                teleports.add(new CellLink(from, to));
            }
        }
        return teleports;
    }

    private int end(FieldReader teleport, String key, CellSet taken) {
        int cell = cell(teleport, key, teleport.raw(key));
        if (taken.contains(cell)) {
            teleport.fault(key, "Another teleport already leads " + key + " " + Position.of(cell) + ".");
            return Cell.NONE;
        }
        if (cell != Cell.NONE) {
            taken.add(cell);
        }
        return cell;
    }

    private int cell(FieldReader owner, String key, @Nullable Object tree) {
        Position position = Position.read(tree);
        int cell = position == null ? Cell.NONE : cells.cellAt(position);
        if (cell == Cell.NONE) {
            owner.fault(
                    key,
                    position == null ? "A cell is written [column, row]." : position + " is a hole or off the board.");
        }
        return cell;
    }
}
