package dev.gemfall.rules.match.grid;

import java.util.List;

/** The four ways from a cell to a neighbour. */
public enum Direction {
    DOWN(0, 1),
    LEFT(-1, 0),
    RIGHT(1, 0),
    UP(0, -1);

    public static final List<Direction> ALL = List.of(values());

    private final int columns;
    private final int rows;

    Direction(int columns, int rows) {
        this.columns = columns;
        this.rows = rows;
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }
}
