package dev.gemfall.rules.match.grid;

import java.util.List;

/** The shape of a level, worked out once: which cells exist, which are neighbours, and where pieces fall. */
public final class Grid {
    /** Row masks may be asked for this far beyond the top and the bottom, and are empty there. */
    public static final int MARGIN = 4;

    /** The feeder of the top cell of a column. */
    public static final int TOP = -1;

    /** The feeder of a cell under a separator or a teleport's entrance. */
    public static final int CUT_OFF = -2;

    private final int columns;
    private final int rows;
    private final int[] cellsInRow;
    private final int[] joinedRight = new int[Cell.SIDE + 2 * MARGIN];
    private final int[] joinedDown = new int[Cell.SIDE + 2 * MARGIN];
    private final int[] cells;
    private final int[] feeders;
    private final int[] cellsInColumn = new int[Cell.SIDE];
    private final int[] fedFromAbove = new int[Cell.SIDE];
    private final List<CellLink> separators;
    private final List<CellLink> teleports;
    private final CellSet entrances = new CellSet();
    private final CellSet exits = new CellSet();

    /** A separator lies between two cells side by side, and no cell is the entrance, or the exit, of two teleports. */
    public Grid(int columns, int rows, CellSet holes, List<CellLink> separators, List<CellLink> teleports) {
        this.columns = columns;
        this.rows = rows;
        this.separators = List.copyOf(separators);
        this.teleports = List.copyOf(teleports);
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
        feeders = new int[span()];
        joinNeighbours();
        traceFalls();
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    public List<CellLink> separators() {
        return separators;
    }

    public List<CellLink> teleports() {
        return teleports;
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

    public boolean spans(Position position) {
        return spans(position.column(), position.row());
    }

    /** The cell there, or {@link Cell#NONE} for a hole or a place off the board. */
    public int cellAt(int column, int row) {
        return spans(column, row) && (cellsInRow[row] & (1 << column)) != 0 ? Cell.at(column, row) : Cell.NONE;
    }

    public int cellAt(Position position) {
        return cellAt(position.column(), position.row());
    }

    public int cellsInRow(int row) {
        return cellsInRow[row];
    }

    /** Adds the cells up to so many columns and rows from a centre; {@link Cell#SIDE} reaches right across. */
    public CellSet addAround(int centre, int columnsAway, int rowsAway, CellSet area) {
        int left = Math.max(0, Cell.column(centre) - columnsAway);
        int right = Math.min(columns - 1, Cell.column(centre) + columnsAway);
        for (int row = Math.max(0, Cell.row(centre) - rowsAway);
                row <= Cell.row(centre) + rowsAway && row < rows;
                row++) {
            area.addRow(row, cellsInRow[row] & ((2 << right) - (1 << left)));
        }
        return area;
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

    /** The cells of a row that are neighbours of some in the row above, in this one, or in the row below. */
    public int neighboursInRow(int row, int above, int here, int below) {
        int beside = ((here & joinedRight(row)) << 1) | ((here >> 1) & joinedRight(row));
        return beside | (above & joinedDown(row - 1)) | (below & joinedDown(row));
    }

    /** Adds to a set the neighbours of its cells. */
    public void addNeighbours(CellSet area) {
        int above = 0;
        int near = area.usedRows() | (area.usedRows() << 1) | (area.usedRows() >> 1);
        for (int rest = near & ((1 << rows) - 1); rest != 0; rest &= rest - 1) {
            int row = Integer.numberOfTrailingZeros(rest);
            int here = area.row(row);
            area.addRow(row, neighboursInRow(row, above, here, row + 1 == rows ? 0 : area.row(row + 1)));
            above = here;
        }
    }

    public boolean areNeighbours(int a, int b) {
        int first = Math.min(a, b);
        int joined = b - a == 1 || a - b == 1 ? joinedRight(Cell.row(first)) : joinedDown(Cell.row(first));
        return Cell.areSideBySide(a, b) && (joined & Cell.bit(first)) != 0;
    }

    /** Whether the 2×2 square with this top-left cell is on the board, with no separator inside. */
    public boolean isSquare(int corner) {
        int row = Cell.row(corner);
        return (joinedRight(row) & joinedRight(row + 1) & joinedDown(row) & (joinedDown(row) >> 1) & Cell.bit(corner))
                != 0;
    }

    /** Whether the shape of the board lets a 2×2 piece drop one row. It passes through no hole or teleport. */
    public boolean letsSquareDrop(int corner) {
        int lower = corner + Cell.SIDE;
        return isSquare(lower) && feeders[lower + Cell.SIDE] == lower && feeders[lower + Cell.SIDE + 1] == lower + 1;
    }

    /** The cell whose piece falls into this one, through holes or a teleport; else {@link #TOP} or {@link #CUT_OFF}. */
    public int feeder(int cell) {
        return feeders[cell];
    }

    /** A bit for each row in which the column has a cell. */
    public int cellsInColumn(int column) {
        return cellsInColumn[column];
    }

    /** Those of {@link #cellsInColumn} whose feeder is the next cell up. */
    public int fedFromAbove(int column) {
        return fedFromAbove[column];
    }

    public boolean isEntrance(int cell) {
        return entrances.contains(cell);
    }

    public boolean isExit(int cell) {
        return exits.contains(cell);
    }

    /** The cell diagonally above on one side, -1 or 1, from which a piece could slide here; or {@link Cell#NONE}. */
    public int slideSource(int cell, int side) {
        int source = cellAt(Cell.column(cell) + side, Cell.row(cell) - 1);
        if (source == Cell.NONE || isExit(cell)) {
            return Cell.NONE;
        }
        int over = cell - Cell.SIDE;
        int beside = cell + side;
        boolean barred = (isBarred(source, over) || isBarred(over, cell))
                && (isBarred(source, beside) || isBarred(beside, cell));
        return barred ? Cell.NONE : source;
    }

    private boolean spans(int column, int row) {
        return column >= 0 && column < columns && row >= 0 && row < rows;
    }

    private boolean isBarred(int a, int b) {
        return (cellsInRow[Cell.row(a)] & Cell.bit(a)) != 0
                && (cellsInRow[Cell.row(b)] & Cell.bit(b)) != 0
                && !areNeighbours(a, b);
    }

    private void joinNeighbours() {
        for (int row = 0; row < rows; row++) {
            joinedRight[MARGIN + row] = cellsInRow[row] & (cellsInRow[row] >> 1);
            joinedDown[MARGIN + row] = row + 1 < rows ? cellsInRow[row] & cellsInRow[row + 1] : 0;
        }
        for (CellLink separator : separators) {
            int first = Math.min(separator.from(), separator.to());
            int[] joined = Cell.row(separator.from()) == Cell.row(separator.to()) ? joinedRight : joinedDown;
            joined[MARGIN + Cell.row(first)] &= ~Cell.bit(first);
        }
    }

    private void traceFalls() {
        for (CellLink teleport : teleports) {
            entrances.add(teleport.from());
            exits.add(teleport.to());
        }
        for (int cell : cells) {
            feeders[cell] = feederAbove(cell);
        }
        for (CellLink teleport : teleports) {
            feeders[teleport.to()] = teleport.from();
        }
        for (int i = cells.length - 1; i >= 0; i--) {
            int column = Cell.column(cells[i]);
            int above = cellsInColumn[column];
            if (above != 0 && feeders[cells[i]] == Cell.at(column, Cell.lowestRow(above))) {
                fedFromAbove[column] |= 1 << Cell.row(cells[i]);
            }
            cellsInColumn[column] |= 1 << Cell.row(cells[i]);
        }
    }

    private int feederAbove(int cell) {
        for (int row = Cell.row(cell) - 1; row >= 0; row--) {
            int above = cellAt(Cell.column(cell), row);
            if (above != Cell.NONE) {
                return isEntrance(above) || (above == cell - Cell.SIDE && isBarred(above, cell)) ? CUT_OFF : above;
            }
        }
        return TOP;
    }
}
