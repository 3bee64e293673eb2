package dev.gemfall.client.shared.board.painting;

import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;

/** Where the cells are in an element of some size: as large as fits, whole pixels each, centred. */
public record BoardLayout(Grid grid, double left, double top, double cellSize) {
    /** The room for the frame on each side, in cells. */
    private static final double FRAME = 0.17;

    private static final double LARGEST_CELL = 92;

    public static BoardLayout fit(Grid grid, double width, double height) {
        double fits = Math.min(width / (grid.columns() + 2 * FRAME), height / (grid.rows() + 2 * FRAME));
        double size = Math.max(1, Math.floor(Math.min(fits, LARGEST_CELL)));
        double left = Math.floor((width - size * grid.columns()) / 2);
        double top = Math.floor((height - size * grid.rows()) / 2);
        return new BoardLayout(grid, left, top, size);
    }

    public Rectangle box(int cell) {
        return new Rectangle(left + Cell.column(cell) * cellSize, top + Cell.row(cell) * cellSize, cellSize, cellSize);
    }

    /** A distance from the element's left, in cells from the board's. */
    public double column(double x) {
        return (x - left) / cellSize;
    }

    public double row(double y) {
        return (y - top) / cellSize;
    }
}
