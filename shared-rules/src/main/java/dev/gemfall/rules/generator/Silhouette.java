package dev.gemfall.rules.generator;

import dev.gemfall.rules.match.grid.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** A board's outline, drawn as text, whose marks say where things would suit the picture. */
record Silhouette(String name, List<String> lines) {
    static final char HOLE = ' ';
    static final char PLAIN = '.';

    /** An area such as a belly or a sail. */
    static final char BODY = 'o';

    /** A solid part such as feet, a hull or a roof. */
    static final char TRIM = '#';

    /** A detail such as an eye or a button. */
    static final char SPOT = '*';

    static Silhouette drawn(String name, int columns, int rows, IntUnaryOperator markOfCell) {
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < columns; column++) {
                line.append((char) markOfCell.applyAsInt(Cell.at(column, row)));
            }
            lines.add(line.toString());
        }
        return new Silhouette(name, lines);
    }

    int columns() {
        return lines.get(0).length();
    }

    int rows() {
        return lines.size();
    }

    char mark(int cell) {
        return mark(Cell.column(cell), Cell.row(cell));
    }

    /** A hole off the board. */
    char mark(int column, int row) {
        boolean inside = column >= 0 && column < columns() && row >= 0 && row < rows();
        return inside ? lines.get(row).charAt(column) : HOLE;
    }

    /** Without the empty columns and rows around it. */
    Silhouette trimmed() {
        List<String> kept = new ArrayList<>(lines);
        kept.removeIf(String::isBlank);
        int left = columns();
        int right = 0;
        for (String line : kept) {
            left = Math.min(left, line.length() - line.stripLeading().length());
            right = Math.max(right, line.stripTrailing().length());
        }
        for (int row = 0; row < kept.size(); row++) {
            kept.set(row, kept.get(row).substring(left, right));
        }
        return new Silhouette(name, kept);
    }

    /** Repeats or drops evenly spaced columns and rows, which keeps every symmetry. */
    Silhouette resized(int columns, int rows) {
        return drawn(
                name,
                columns,
                rows,
                cell -> mark(source(Cell.column(cell), columns, columns()), source(Cell.row(cell), rows, rows())));
    }

    /** With one row left out, or there twice. */
    Silhouette withRow(int row, int times) {
        List<String> changed = new ArrayList<>(lines);
        changed.addAll(row, Collections.nCopies(times, changed.remove(row)));
        return new Silhouette(name, changed);
    }

    Silhouette flipped() {
        return drawn(name, columns(), rows(), cell -> mark(columns() - 1 - Cell.column(cell), Cell.row(cell)));
    }

    /** The shape that its upper or its lower part makes when it is repeated. */
    Silhouette folded(String newName, Symmetry symmetry, boolean upper) {
        return drawn(newName, columns(), rows(), cell -> {
            List<Integer> twins = symmetry.twins(cell, columns(), rows());
            return mark(twins.get(upper ? 0 : twins.size() - 1));
        });
    }

    /** Parted by a row of holes. */
    Silhouette split(int row) {
        return drawn(name, columns(), rows(), cell -> Cell.row(cell) == row ? HOLE : mark(cell));
    }

    Symmetry symmetry() {
        for (Symmetry symmetry : List.of(Symmetry.MIRROR, Symmetry.TURN)) {
            if (equals(folded(name, symmetry, true))) {
                return symmetry;
            }
        }
        return Symmetry.NONE;
    }

    private static int source(int index, int size, int oldSize) {
        int opposite = size - 1 - index;
        return index > opposite
                ? oldSize - 1 - source(opposite, size, oldSize)
                : (2 * index + 1) * oldSize / (2 * size);
    }
}
