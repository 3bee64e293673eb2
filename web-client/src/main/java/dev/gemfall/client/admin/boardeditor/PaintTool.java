package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.rules.match.editing.BoardEdit;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.level.TileWord;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Paints a word, or erases. One stroke works on a cell once, and is one step back. */
final class PaintTool implements EditorTool {
    private static final String STEP = "stroke";

    private final UndoHistory history;
    private final @Nullable TileWord word;
    private final Set<Integer> done = new HashSet<>();

    private int last = Cell.NONE;

    /** With no word it is the eraser. */
    PaintTool(UndoHistory history, @Nullable TileWord word) {
        this.history = history;
        this.word = word;
    }

    @Override
    public void press(int cell, int beyond) {
        release();
        last = cell;
        paintOnce(cell);
    }

    /** A quick pointer skips cells, so the stroke is filled in along a line. */
    @Override
    public void enter(int cell) {
        int across = Cell.column(cell) - Cell.column(last);
        int down = Cell.row(cell) - Cell.row(last);
        int steps = Math.max(Math.abs(across), Math.abs(down));
        for (int step = 1; step <= steps; step++) {
            paintOnce(Cell.at(
                    Cell.column(last) + (int) Math.round(across * step / (double) steps),
                    Cell.row(last) + (int) Math.round(down * step / (double) steps)));
        }
        last = cell;
    }

    @Override
    public void release() {
        done.clear();
        history.endStep();
    }

    private void paintOnce(int cell) {
        BoardEdit work = new BoardEdit(history.now());
        List<Integer> cells = word == null ? List.of(cell) : work.footprint(cell, word);
        if (cells.stream().noneMatch(done::contains)) {
            done.addAll(cells);
            history.record(word == null ? work.erase(cell) : work.paint(cell, word), STEP);
        }
    }
}
