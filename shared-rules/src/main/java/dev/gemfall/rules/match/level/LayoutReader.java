package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.tree.DocumentKey;
import dev.gemfall.rules.tree.FieldReader;
import java.util.ArrayList;
import java.util.List;

/** Reads {@code columns}, {@code rows} and {@code tiles}, with the separators and teleports between them. */
final class LayoutReader {

    private final FieldReader level;
    private final GemKinds gems;

    LayoutReader(FieldReader level, GemKinds gems) {
        this.level = level;
        this.gems = gems;
    }

    PaintedBoard read() {
        List<List<String>> tiles = readRows();
        int columns = side(MatchKeys.COLUMNS, tiles.isEmpty() ? 0 : commonestLength(tiles));
        int rows = side(MatchKeys.ROWS, tiles.size());
        refuseRaggedRows(tiles);

        CellSet holes = new CellSet();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (Tile.textAt(tiles, Cell.at(column, row)).equals(Tile.HOLE.text())) {
                    holes.add(Cell.at(column, row));
                }
            }
        }
        LinksReader links = new LinksReader(level, new Grid(columns, rows, holes, List.of(), List.of()));
        Grid grid = new Grid(columns, rows, holes, links.separators(), links.teleports());
        return new TilePainter(level, gems, grid).paint(cell -> Tile.textAt(tiles, cell));
    }

    private List<List<String>> readRows() {
        List<List<String>> tiles = new ArrayList<>();
        List<?> rows = MatchKeys.TILES.read(level);
        for (Object row : rows.subList(0, Math.min(rows.size(), Cell.SIDE + 1))) {
            if (row instanceof String text) {
                tiles.add(Tile.splitRow(text));
            } else {
                level.fault("tiles[" + tiles.size() + "]", "A row is one string, such as \". . # .\".");
                return List.of();
            }
        }
        if (level.raw("tiles") instanceof List<?> && (rows.isEmpty() || commonestLength(tiles) == 0)) {
            level.fault("tiles", "There are no cells. Leave this key out for a board of random gems.");
            return List.of();
        }
        return tiles;
    }

    /** @param painted what the tiles say, or 0 if there are none */
    private int side(DocumentKey<Integer> side, int painted) {
        if (painted == 0) {
            return side.read(level);
        }
        String key = side.name();
        int stated = side.read(level, painted);
        if (painted < Cell.SHORTEST_SIDE || painted > Cell.SIDE) {
            level.fault(
                    "tiles",
                    "A board has " + Cell.SHORTEST_SIDE + " to " + Cell.SIDE + " " + key + ", but this one has "
                            + (painted < Cell.SHORTEST_SIDE ? "fewer." : "more."));
        } else if (stated != painted) {
            level.fault(key, "This says " + stated + ", but the tiles have " + painted + " " + key + ".");
        }
        return Math.min(painted, Cell.SIDE);
    }

    private void refuseRaggedRows(List<List<String>> tiles) {
        int usual = commonestLength(tiles);
        for (int row = 0; row < tiles.size(); row++) {
            int length = tiles.get(row).size();
            if (length != usual) {
                level.fault(
                        "tiles[" + row + "]",
                        "Row " + row + " has " + length + " cells, but the others have " + usual + ".");
            }
        }
    }

    private static int commonestLength(List<List<String>> tiles) {
        int commonest = 0;
        int most = 0;
        for (List<String> row : tiles) {
            int alike = 0;
            for (List<String> other : tiles) {
                alike += other.size() == row.size() ? 1 : 0;
            }
            if (alike > most) {
                most = alike;
                commonest = row.size();
            }
        }
        return commonest;
    }
}
