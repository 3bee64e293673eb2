package dev.gemfall.rules.generator;

import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.editing.TileGrid;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.level.Tile;
import dev.gemfall.rules.match.level.TileWord;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** A board while things are painted on it, with the measures of its shape that patterns are made from. */
final class BoardSketch {
    private final Silhouette shape;
    private final Symmetry symmetry;
    private final TileGrid tiles;
    private final List<Integer> cells;
    private final CellSet kept = new CellSet();
    private final int doubledAxis;

    /** Cuts the shape's holes into the level's board, whose painted cells are kept as they are. */
    BoardSketch(EditableLevel level, Silhouette shape, Symmetry symmetry) {
        this.shape = shape;
        this.symmetry = symmetry;
        tiles = TileGrid.of(level);
        for (int cell : tiles.cells()) {
            if (!isPlain(cell)) {
                kept.add(cell);
            } else if (shape.mark(cell) == Silhouette.HOLE) {
                tiles.set(cell, Tile.HOLE);
            }
        }
        cells = tiles.cells();
        cells.removeIf(cell -> tiles.at(cell).equals(Tile.HOLE));
        int sum = 0;
        for (int cell : cells) {
            sum += Cell.column(cell);
        }
        int meanColumn = (2 * sum + cells.size()) / Math.max(1, 2 * cells.size());
        doubledAxis = symmetry == Symmetry.NONE ? 2 * meanColumn : columns() - 1;
    }

    Symmetry symmetry() {
        return symmetry;
    }

    TileGrid tiles() {
        return tiles;
    }

    int columns() {
        return tiles.columns();
    }

    int rows() {
        return tiles.rows();
    }

    /** In reading order, without holes. */
    List<Integer> cells() {
        return cells;
    }

    List<Integer> cellsWhere(IntPredicate wanted) {
        List<Integer> found = new ArrayList<>(cells);
        found.removeIf(cell -> !wanted.test(cell));
        return found;
    }

    /** From the top. */
    List<Integer> column(int column) {
        return cellsWhere(cell -> Cell.column(cell) == column);
    }

    boolean has(int column, int row) {
        int cell = tiles.cellAt(column, row);
        return cell != Cell.NONE && !tiles.at(cell).equals(Tile.HOLE);
    }

    List<Integer> twins(int cell, Symmetry under) {
        List<Integer> twins = under.twins(cell, columns(), rows());
        twins.removeIf(twin -> tiles.at(twin).equals(Tile.HOLE));
        return twins;
    }

    /** In lower case. */
    char mark(int cell) {
        return Character.toLowerCase(shape.mark(cell));
    }

    boolean isDrawnThick(int cell) {
        return shape.mark(cell) != mark(cell);
    }

    /** Columns from the middle. */
    int across(int cell) {
        return Math.abs(2 * Cell.column(cell) - doubledAxis) / 2;
    }

    /** The cells that follow it in one direction before the outline. */
    int run(int cell, int right, int down) {
        int length = 0;
        while (has(Cell.column(cell) + (length + 1) * right, Cell.row(cell) + (length + 1) * down)) {
            length++;
        }
        return length;
    }

    int fromSide(int cell) {
        return Math.min(run(cell, -1, 0), run(cell, 1, 0));
    }

    /** 0 on the outline. */
    int depth(int cell) {
        return Math.min(fromSide(cell), Math.min(run(cell, 0, -1), run(cell, 0, 1)));
    }

    /** How many of the four cells next to it pass the test. */
    int neighbours(int cell, IntPredicate test) {
        int count = 0;
        for (int[] step : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
            int column = Cell.column(cell) + step[0];
            int row = Cell.row(cell) + step[1];
            count += has(column, row) && test.test(Cell.at(column, row)) ? 1 : 0;
        }
        return count;
    }

    /** Whether something is painted beside it or at a corner, below the top rows. */
    boolean touchesPainted(int cell) {
        for (int row = Math.max(2, Cell.row(cell) - 1); row <= Cell.row(cell) + 1; row++) {
            for (int column = Cell.column(cell) - 1; column <= Cell.column(cell) + 1; column++) {
                if (has(column, row) && !isPlain(Cell.at(column, row))) {
                    return true;
                }
            }
        }
        return false;
    }

    boolean isPlain(int cell) {
        return tiles.at(cell).equals(Tile.PLAIN);
    }

    boolean isKept(int cell) {
        return kept.contains(cell);
    }

    boolean holds(int cell, Thing thing) {
        for (TileWord word : tiles.at(cell).writtenWords()) {
            if (word.name().equals(thing.tileWord().text())) {
                return true;
            }
        }
        return false;
    }

    /** Only a floor shares its cell, and what must be matched in place needs room for a line. */
    boolean accepts(int cell, Thing thing) {
        CellLayer layer = thing.tileWord().layer();
        boolean inLine = run(cell, -1, 0) + run(cell, 1, 0) >= 2 || run(cell, 0, -1) + run(cell, 0, 1) >= 2;
        if (layer != CellLayer.FLOOR) {
            return isPlain(cell) && (inLine || layer != CellLayer.HOLD);
        }
        Tile tile = tiles.at(cell);
        return inLine && !isKept(cell) && tile.piece().equals(TileWord.RANDOM_GEM) && tile.on(layer) == null;
    }

    void put(int cell, TileWord word) {
        tiles.set(cell, tiles.at(cell).with(word));
    }
}
