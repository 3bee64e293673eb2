package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.Catalogue;
import dev.gemfall.rules.match.board.Thing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.Spelling;
import java.util.ArrayList;
import java.util.List;

/** The words in which levels paint a board and games print one. */
public final class TileWords {
    static final String RANDOM_GEM = ".";
    static final String HOLE = "-";
    static final String NO_PIECE = "_";
    private static final String BLOCK = "#";

    private TileWords() {}

    /** One string a row. */
    public static List<String> print(Board board, GemKinds gems) {
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < board.grid().rows(); row++) {
            List<String> cells = new ArrayList<>();
            for (int column = 0; column < board.grid().columns(); column++) {
                int cell = board.grid().cellAt(column, row);
                cells.add(cell == Cell.NONE ? HOLE : print(board.piece(cell), gems));
            }
            rows.add(String.join(" ", cells));
        }
        return rows;
    }

    public static String print(int thing, GemKinds gems) {
        if (thing == Thing.NONE) {
            return NO_PIECE;
        }
        int state = Thing.state(thing);
        if (Thing.isGem(thing)) {
            return String.valueOf(gems.number(state));
        }
        return state == 0 ? BLOCK : String.valueOf(state - 1);
    }

    /** Throws {@link IllegalArgumentException} with what is wrong, in a designer's words. */
    static int read(String word, GemKinds gems) {
        if (word.equals(NO_PIECE)) {
            return Thing.NONE;
        }
        if (word.equals(BLOCK)) {
            return Thing.of(Catalogue.BLOCK, 0);
        }
        int number = Numbers.parse(word);
        if (number == Numbers.NOT_A_NUMBER || number > GemKinds.LARGEST_TILE) {
            throw new IllegalArgumentException(Spelling.quote(word) + " is not a tile word.");
        }
        int colour = gems.colourOf(number);
        return colour == Gem.NO_COLOUR ? Thing.of(Catalogue.BLOCK, number + 1) : Thing.gem(colour);
    }
}
