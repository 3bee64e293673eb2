package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.testing.Trees;
import java.util.List;
import java.util.Map;

/** Boards drawn as text. */
final class Sketches {
    private Sketches() {}

    static Sketch board(String... rows) {
        return new Sketch(Map.of("tiles", List.of(rows)));
    }

    static Sketch parse(String json) {
        return new Sketch(Trees.object(json));
    }

    /** With one space between cells. */
    static List<String> rows(Sketch sketch) {
        return sketch.doc().values("tiles").stream()
                .map(row -> row.toString().replaceAll(" +", " "))
                .toList();
    }

    static Sketch paint(Sketch sketch, int column, int row, String word) {
        return new Brushwork(sketch).paint(Cell.at(column, row), new TileWord(word));
    }
}
