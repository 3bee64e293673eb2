package dev.gemfall.rules.match.grid;

import dev.gemfall.rules.tree.Numbers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A column and a row as somebody wrote them, which may lie off the board. */
public record Position(int column, int row) {
    public static Position of(int cell) {
        return new Position(Cell.column(cell), Cell.row(cell));
    }

    /** Reads {@code [column, row]}, or gives null. */
    public static @Nullable Position read(@Nullable Object tree) {
        if (tree instanceof List<?> pair && pair.size() == 2) {
            Integer column = Numbers.whole(pair.get(0));
            Integer row = Numbers.whole(pair.get(1));
            return column == null || row == null ? null : new Position(column, row);
        }
        return null;
    }

    public List<Integer> toTree() {
        return List.of(column, row);
    }

    @Override
    public String toString() {
        return "[" + column + ", " + row + "]";
    }
}
