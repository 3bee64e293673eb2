package dev.gemfall.rules.match.grid;

import dev.gemfall.rules.game.Rng;
import java.util.ArrayList;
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

    public boolean overlaps(CellSet other) {
        int shared = 0;
        for (int used = usedRows & other.usedRows; used != 0; used &= used - 1) {
            int row = Integer.numberOfTrailingZeros(used);
            shared |= rows[row] & other.rows[row];
        }
        return shared != 0;
    }

    public void add(int cell) {
        rows[Cell.row(cell)] |= Cell.bit(cell);
        usedRows |= 1 << Cell.row(cell);
    }

    public void addRow(int row, int mask) {
        rows[row] |= mask;
        usedRows |= Integer.signum(mask) << row;
    }

    public void addColumn(int column, int rowsMask) {
        for (int rest = rowsMask; rest != 0; rest &= rest - 1) {
            rows[Integer.numberOfTrailingZeros(rest)] |= 1 << column;
        }
        usedRows |= rowsMask;
    }

    public void addAll(CellSet other) {
        for (int used = other.usedRows; used != 0; used &= used - 1) {
            int row = Integer.numberOfTrailingZeros(used);
            rows[row] |= other.rows[row];
        }
        usedRows |= other.usedRows;
    }

    public void remove(int cell) {
        keepInRow(Cell.row(cell), ~Cell.bit(cell));
    }

    /** Removes all other cells of the row. */
    public void keepInRow(int row, int mask) {
        rows[row] &= mask;
        usedRows &= ~((1 - Integer.signum(rows[row])) << row);
    }

    public void clear() {
        for (int used = usedRows; used != 0; used &= used - 1) {
            rows[Integer.numberOfTrailingZeros(used)] = 0;
        }
        usedRows = 0;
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
        if (isEmpty()) {
            return Cell.NONE;
        }
        int skip = rng.below(size());
        int row = Cell.row(first());
        for (; skip >= Integer.bitCount(rows[row]); row--) {
            skip -= Integer.bitCount(rows[row]);
        }
        int rest = rows[row];
        for (; skip > 0; skip--) {
            rest &= rest - 1;
        }
        return Cell.leftmost(rest, row);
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
        int lowest = Cell.lowestRow(rowsMask);
        return Cell.leftmost(rows[lowest], lowest);
    }
}
