package dev.gemfall.rules.match.editing;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.level.MatchKeys;
import dev.gemfall.rules.match.level.Tile;
import dev.gemfall.rules.tree.DocumentKey;
import dev.gemfall.rules.tree.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The cells of a level, read forgivingly, to be changed and written back. What is missing is a random gem. */
public final class TileGrid {
    private final int columns;
    private final int rows;

    private final Tile[] tiles = new Tile[Cell.SIDE * Cell.SIDE];

    TileGrid(int columns, int rows) {
        this.columns = Math.max(Cell.SHORTEST_SIDE, Math.min(columns, Cell.SIDE));
        this.rows = Math.max(Cell.SHORTEST_SIDE, Math.min(rows, Cell.SIDE));
        Arrays.fill(tiles, Tile.PLAIN);
    }

    public static TileGrid of(EditableLevel level) {
        List<List<String>> lines = new ArrayList<>();
        int longest = 0;
        for (Object line : level.list("tiles")) {
            List<String> words = Tile.splitRow(line instanceof String text ? text : "");
            lines.add(words);
            longest = Math.max(longest, words.size());
        }
        TileGrid tiles = longest == 0
                ? new TileGrid(stated(level, MatchKeys.COLUMNS), stated(level, MatchKeys.ROWS))
                : new TileGrid(longest, lines.size());
        for (int cell : tiles.cells()) {
            tiles.set(cell, new Tile(Tile.textAt(lines, cell)));
        }
        return tiles;
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    /** In reading order, holes too. */
    public List<Integer> cells() {
        return area(Cell.at(0, 0), new Position(columns, rows));
    }

    /** The cells of a rectangle, as far as it lies on the board. */
    public List<Integer> area(int corner, Position size) {
        List<Integer> cells = new ArrayList<>();
        for (int row = Cell.row(corner); row < Math.min(rows, Cell.row(corner) + size.row()); row++) {
            int end = Math.min(columns, Cell.column(corner) + size.column());
            for (int column = Cell.column(corner); column < end; column++) {
                cells.add(Cell.at(column, row));
            }
        }
        return cells;
    }

    /** {@link Cell#NONE} off the board. */
    public int cellAt(int column, int row) {
        return column >= 0 && column < columns && row >= 0 && row < rows ? Cell.at(column, row) : Cell.NONE;
    }

    public boolean has(int cell) {
        return cell != Cell.NONE && cellAt(Cell.column(cell), Cell.row(cell)) != Cell.NONE;
    }

    public Tile at(int cell) {
        return tiles[cell];
    }

    public void set(int cell, Tile tile) {
        tiles[cell] = tile;
    }

    public Grid grid() {
        CellSet holes = new CellSet();
        for (int cell : cells()) {
            if (at(cell).equals(Tile.HOLE)) {
                holes.add(cell);
            }
        }
        return new Grid(columns, rows, holes, List.of(), List.of());
    }

    /** The level with these tiles, in straight columns. It is left as it was written if they are what it has. */
    public EditableLevel into(EditableLevel level) {
        List<String> lines = lines();
        if (lines.equals(of(level).lines())) {
            return level;
        }
        return level.with("tiles", lines)
                .with("columns", level.get("columns") == null ? null : columns)
                .with("rows", level.get("rows") == null ? null : rows);
    }

    private List<String> lines() {
        int[] widths = new int[columns];
        for (int cell : cells()) {
            widths[Cell.column(cell)] =
                    Math.max(widths[Cell.column(cell)], at(cell).text().length());
        }
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < columns; column++) {
                String text = at(Cell.at(column, row)).text();
                line.append(text).append(" ".repeat(widths[column] - text.length() + 1));
            }
            lines.add(line.toString().trim());
        }
        return lines;
    }

    private static int stated(EditableLevel level, DocumentKey<Integer> side) {
        return Objects.requireNonNullElse(Numbers.whole(level.get(side.name())), side.fallback());
    }
}
