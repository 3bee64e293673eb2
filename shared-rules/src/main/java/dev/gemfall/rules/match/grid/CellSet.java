package dev.gemfall.rules.match.grid;

import dev.gemfall.rules.game.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A set of cells that is walked in the order in which the rules break ties: lowest on screen first, then leftmost.
 *
 * <pre>{@code for (int cell = cells.first(); cell != Cell.NONE; cell = cells.after(cell))}</pre>
 */
public final class CellSet {

    private final int[] rows = new int[Cell.SIDE];
    private int usedRows;

    public boolean contains(int cell) {
        return cell != Cell.NONE && (rows[Cell.row(cell)] & Cell.bit(cell)) != 0;
    }

    public boolean isEmpty() {
        return usedRows == 0;
    }

    /** A bit for each row that has any of its cells. */
    public int usedRows() {
        return usedRows;
    }

    public int row(int row) {
        return rows[row];
    }

    public void add(int cell) {
        addRow(Cell.row(cell), Cell.bit(cell));
    }

    public void addRow(int row, int mask) {
        rows[row] |= mask;
        usedRows |= (mask == 0 ? 0 : 1) << row;
    }

    public void addAll(CellSet other) {
        for (int used = other.usedRows; used != 0; used &= used - 1) {
            int row = Integer.numberOfTrailingZeros(used);
            rows[row] |= other.rows[row];
        }
        usedRows |= other.usedRows;
    }

    public void remove(int cell) {
        int row = Cell.row(cell);
        rows[row] &= ~Cell.bit(cell);
        if (rows[row] == 0) {
            usedRows &= ~(1 << row);
        }
    }

    public void clear() {
        if (usedRows != 0) {
            Arrays.fill(rows, 0, Cell.SIDE, 0);
            usedRows = 0;
        }
    }

    public void setTo(CellSet other) {
        System.arraycopy(other.rows, 0, rows, 0, Cell.SIDE);
        usedRows = other.usedRows;
    }

    public int size() {
        int size = 0;
        for (int used = usedRows; used != 0; used &= used - 1) {
            size += Integer.bitCount(rows[Integer.numberOfTrailingZeros(used)]);
        }
        return size;
    }

    public int first() {
        return firstIn(usedRows);
    }

    /** The next cell in order, whether or not this one is still in the set. */
    public int after(int cell) {
        int row = Cell.row(cell);
        int toTheRight = rows[row] & (-2 << Cell.column(cell));
        return toTheRight != 0 ? Cell.leftmost(toTheRight, row) : firstIn(usedRows & ((1 << row) - 1));
    }

    /** Any one cell, or {@link Cell#NONE} if there is none. */
    public int pick(Rng rng) {
        int cell = first();
        for (int skip = isEmpty() ? 0 : rng.below(size()); skip > 0; skip--) {
            cell = after(cell);
        }
        return cell;
    }

    public List<Integer> toList() {
        List<Integer> cells = new ArrayList<>();
        for (int cell = first(); cell != Cell.NONE; cell = after(cell)) {
            cells.add(cell);
        }
        return cells;
    }

    private int firstIn(int rowsMask) {
        if (rowsMask == 0) {
            return Cell.NONE;
        }
        int lowest = 31 - Integer.numberOfLeadingZeros(rowsMask);
        return Cell.leftmost(rows[lowest], lowest);
    }
}
