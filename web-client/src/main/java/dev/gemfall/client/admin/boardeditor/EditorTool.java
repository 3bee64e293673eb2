package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.rules.match.grid.Cell;

/** What the admin does with the cells of the board, by pointer or by keys. */
interface EditorTool {
    /** {@code beyond} is the cell across the edge that was pressed, or {@link Cell#NONE}. */
    void press(int cell, int beyond);

    /** The pointer has come to another cell while it is down. */
    void enter(int cell);

    void release();

    /** The first of two cells, while the tool waits for the second. */
    default int anchor() {
        return Cell.NONE;
    }

    default void cancel() {}
}
