package dev.gemfall.rules.match.grid;

/** The shape of a level, worked out once: which cells exist, which are neighbours, and where pieces fall. */
public final class Grid {
    /** Row masks may be asked for this far beyond the top and the bottom, and are empty there. */
    public static final int MARGIN = 4;

    private final int columns;
    private final int rows;
    private final int[] cellsInRow;
    private final int[] joinedRight = new int[Cell.SIDE + 2 * MARGIN];
    private final int[] joinedDown = new int[Cell.SIDE + 2 * MARGIN];
    private final int[] feeders;
    private final int[] cells;

    public Grid(int columns, int rows, CellSet holes) {
        this.columns = columns;
        this.rows = rows;
        cellsInRow = new int[rows];
        CellSet all = new CellSet();
        for (int row = 0; row < rows; row++) {
            cellsInRow[row] = ((1 << columns) - 1) & ~holes.row(row);
            all.addRow(row, cellsInRow[row]);
        }
        cells = new int[all.size()];
        for (int i = 0, cell = all.first(); cell != Cell.NONE; cell = all.after(cell)) {
            cells[i++] = cell;
        }
        for (int row = 0; row < rows; row++) {
            joinedRight[MARGIN + row] = cellsInRow[row] & (cellsInRow[row] >> 1);
            joinedDown[MARGIN + row] = row + 1 < rows ? cellsInRow[row] & cellsInRow[row + 1] : 0;
        }
        feeders = new int[span()];
        for (int cell : cells) {
            feeders[cell] = firstCellAbove(cell);
        }
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    /** The length of an array that has a place for every cell. */
    public int span() {
        return rows * Cell.SIDE;
    }

    public int cellCount() {
        return cells.length;
    }

    /** The cells in order: lowest on screen first, then leftmost. */
    public int cell(int index) {
        return cells[index];
    }

    /** The cell there, or {@link Cell#NONE} for a hole or a place off the board. */
    public int cellAt(int column, int row) {
        boolean onBoard = column >= 0 && column < columns && row >= 0 && row < rows;
        return onBoard && (cellsInRow[row] & (1 << column)) != 0 ? Cell.at(column, row) : Cell.NONE;
    }

    public int cellAt(Position position) {
        return cellAt(position.column(), position.row());
    }

    public int cellsInRow(int row) {
        return cellsInRow[row];
    }

    /** The cells of a row that have a neighbour to their right. */
    public int joinedRight(int row) {
        return joinedRight[MARGIN + row];
    }

    /** The cells of a row that have a neighbour below them. */
    public int joinedDown(int row) {
        return joinedDown[MARGIN + row];
    }

    /** The cell that a swap, line or touch reaches from this one, or {@link Cell#NONE}. */
    public int neighbour(int cell, Direction direction) {
        int row = Cell.row(cell);
        int joined = switch (direction) {
            case RIGHT -> joinedRight(row);
            case LEFT -> joinedRight(row) << 1;
            case DOWN -> joinedDown(row);
            case UP -> joinedDown(row - 1);
        };
        return (joined & Cell.bit(cell)) == 0 ? Cell.NONE : cell + Cell.at(direction.columns(), direction.rows());
    }

    public boolean areNeighbours(int a, int b) {
        int first = Math.min(a, b);
        int second = Math.max(a, b);
        return second == neighbour(first, Direction.RIGHT) || second == neighbour(first, Direction.DOWN);
    }

    /** The cell whose piece falls straight into this one, through any holes; {@link Cell#NONE} at the top. */
    public int feeder(int cell) {
        return feeders[cell];
    }

    private int firstCellAbove(int cell) {
        for (int row = Cell.row(cell) - 1; row >= 0; row--) {
            int above = cellAt(Cell.column(cell), row);
            if (above != Cell.NONE) {
                return above;
            }
        }
        return Cell.NONE;
    }
}
