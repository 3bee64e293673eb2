package dev.gemfall.rules.testing;

import dev.gemfall.rules.match.editing.BoardEdit;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.level.TileWord;
import java.util.List;
import java.util.Map;

/** Boards drawn as text. */
public final class EditableLevels {
    private EditableLevels() {}

    public static EditableLevel board(String... rows) {
        return new EditableLevel(Map.of("tiles", List.of(rows)));
    }

    public static EditableLevel parse(String json) {
        return new EditableLevel(Trees.object(json));
    }

    /** With one space between cells. */
    public static List<String> rows(EditableLevel level) {
        return level.list("tiles").stream()
                .map(row -> row.toString().replaceAll(" +", " "))
                .toList();
    }

    public static EditableLevel paint(EditableLevel level, int column, int row, String word) {
        return new BoardEdit(level).paint(Cell.at(column, row), new TileWord(word));
    }
}
