package dev.gemfall.rules.generator;

import dev.gemfall.rules.match.grid.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;

/**
 * A board's outline, drawn as text. The cells with one mark are a part of the picture, such as a roof or the eyes, and
 * {@link Thing#marks()} says what each mark is drawn for. A capital has a layer more.
 */
record Silhouette(String name, List<String> lines) {
    static final char HOLE = ' ';
    static final char PLAIN = '.';

    /** Grass that has separators at its sides, if the level has any. */
    static final char FENCED = 'f';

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

    /** Those of its parts, each once and in lower case. */
    String marks() {
        StringBuilder marks = new StringBuilder();
        String cells = String.join("", lines);
        for (int i = 0; i < cells.length(); i++) {
            char mark = Character.toLowerCase(cells.charAt(i));
            if (mark != HOLE && mark != PLAIN && marks.indexOf(String.valueOf(mark)) < 0) {
                marks.append(mark);
            }
        }
        return marks.toString();
    }

    int count(char mark) {
        char capital = Character.toUpperCase(mark);
        int count = 0;
        for (String line : lines) {
            for (int column = 0; column < line.length(); column++) {
                count += line.charAt(column) == mark || line.charAt(column) == capital ? 1 : 0;
            }
        }
        return count;
    }

    boolean isSplit() {
        return lines.get(rows() / 2).isBlank();
    }

    /** Without the empty columns and rows around it. */
    Silhouette trimmed() {
        List<String> kept = new ArrayList<>(lines);
        while (kept.get(kept.size() - 1).isBlank()) {
            kept.remove(kept.size() - 1);
        }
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
