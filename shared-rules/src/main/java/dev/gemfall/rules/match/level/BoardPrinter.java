package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.kind.CellLayer;
import java.util.ArrayList;
import java.util.List;

/** Prints a board in the words in which levels paint one. */
public final class BoardPrinter {
    private BoardPrinter() {}

    /** One string a row. */
    public static List<String> print(Board board, GemKinds gems) {
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < board.grid().rows(); row++) {
            List<String> cells = new ArrayList<>();
            for (int column = 0; column < board.grid().columns(); column++) {
                int cell = board.grid().cellAt(column, row);
                cells.add(cell == Cell.NONE ? Tile.HOLE.text() : printCell(board, cell, gems));
            }
            rows.add(String.join(" ", cells));
        }
        return rows;
    }

    private static String printCell(Board board, int cell, GemKinds gems) {
        List<TileWord> words = new ArrayList<>();
        for (CellLayer layer : CellLayer.ALL) {
            if (layer == CellLayer.PIECE || board.thing(layer, cell) != PackedThing.NONE) {
                words.add(TileWord.of(board.thing(layer, cell), gems));
            }
        }
        return Tile.of(words).text();
    }
}
