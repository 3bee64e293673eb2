package dev.gemfall.rules.match.grid;

import java.util.List;

/** A cell is an {@code int}: its row in the high bits and its column in the low four, from the top left. */
public final class Cell {
    public static final int NONE = -1;

    /** The most columns or rows. A row of cells fits half an {@code int}, one bit a column. */
    public static final int SIDE = 16;

    /** The fewest columns or rows. */
    public static final int SHORTEST_SIDE = 3;

    /** The cells of a 2×2 thing. */
    public static final int SQUARE = 4;

    private Cell() {}

    public static int at(int column, int row) {
        return row * SIDE + column;
    }

    public static int column(int cell) {
        return cell & (SIDE - 1);
    }

    public static int row(int cell) {
        return cell >> 4;
    }

    /** The cell's bit in the mask of its row. */
    public static int bit(int cell) {
        return 1 << column(cell);
    }

    /** The leftmost cell of a row mask that is not empty. */
    public static int leftmost(int rowMask, int row) {
        return at(Integer.numberOfTrailingZeros(rowMask), row);
    }

    /** The lowest on screen of some rows, a bit for each; -1 if there is none. */
    public static int lowestRow(int rows) {
        return 31 - Integer.numberOfLeadingZeros(rows);
    }

    /** One of the cells of a 2×2 square, numbered from 0 in reading order. */
    public static int inSquare(int corner, int part) {
        return corner + at(part & 1, part >> 1);
    }

    /** Whether they share an edge, with or without a separator on it. */
    public static boolean areSideBySide(int a, int b) {
        return Math.abs(column(a) - column(b)) + Math.abs(row(a) - row(b)) == 1;
    }

    public static List<Integer> toTree(int cell) {
        return List.of(column(cell), row(cell));
    }
}
