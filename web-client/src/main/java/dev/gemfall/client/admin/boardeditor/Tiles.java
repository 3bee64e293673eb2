package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The cells of a sketch, read forgivingly, to be changed and written back. What is missing is a random gem. */
final class Tiles {
    static final int SHORTEST_SIDE = 3;
    private static final int USUAL_SIDE = 8;

    final int columns;
    final int rows;

    private final Tile[] tiles = new Tile[Cell.SIDE * Cell.SIDE];

    Tiles(int columns, int rows) {
        this.columns = Math.max(SHORTEST_SIDE, Math.min(columns, Cell.SIDE));
        this.rows = Math.max(SHORTEST_SIDE, Math.min(rows, Cell.SIDE));
        Arrays.fill(tiles, Tile.PLAIN);
    }

    static Tiles of(Sketch sketch) {
        List<List<String>> lines = new ArrayList<>();
        int longest = 0;
        for (Object line : sketch.doc().values("tiles")) {
            List<String> words = TextSplitter.list(line instanceof String text ? text.replace('\t', ' ') : "", ' ');
            lines.add(words);
            longest = Math.max(longest, words.size());
        }
        Tiles tiles = longest == 0
                ? new Tiles(stated(sketch, "columns"), stated(sketch, "rows"))
                : new Tiles(longest, lines.size());
        for (int cell : tiles.cells()) {
            List<String> line = Cell.row(cell) < lines.size() ? lines.get(Cell.row(cell)) : List.of();
            if (Cell.column(cell) < line.size()) {
                tiles.set(cell, new Tile(line.get(Cell.column(cell))));
            }
        }
        return tiles;
    }

    /** In reading order, holes too. */
    List<Integer> cells() {
        return area(Cell.at(0, 0), new Position(columns, rows));
    }

    /** The cells of a rectangle, as far as it lies on the board. */
    List<Integer> area(int corner, Position size) {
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
    int cellAt(int column, int row) {
        return column >= 0 && column < columns && row >= 0 && row < rows ? Cell.at(column, row) : Cell.NONE;
    }

    boolean has(int cell) {
        return cell != Cell.NONE && cellAt(Cell.column(cell), Cell.row(cell)) != Cell.NONE;
    }

    Tile at(int cell) {
        return tiles[cell];
    }

    void set(int cell, Tile tile) {
        tiles[cell] = tile;
    }

    Grid grid() {
        CellSet holes = new CellSet();
        cells().stream().filter(cell -> at(cell).equals(Tile.HOLE)).forEach(holes::add);
        return new Grid(columns, rows, holes, List.of(), List.of());
    }

    /** The sketch with these tiles, in straight columns. It is left as it was written if they are what it has. */
    Sketch into(Sketch sketch) {
        List<String> lines = lines();
        if (lines.equals(of(sketch).lines())) {
            return sketch;
        }
        return sketch.with("tiles", lines)
                .with("columns", sketch.get("columns") == null ? null : columns)
                .with("rows", sketch.get("rows") == null ? null : rows);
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

    private static int stated(Sketch sketch, String side) {
        Integer cells = Numbers.whole(sketch.get(side));
        return cells == null ? USUAL_SIDE : cells;
    }
}
