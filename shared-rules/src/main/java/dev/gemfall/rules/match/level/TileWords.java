package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.SpellingHints;
import java.util.ArrayList;
import java.util.List;

/** The words in which levels paint a board and games print one. */
public final class TileWords {
    static final String RANDOM_GEM = ".";
    static final String HOLE = "-";
    static final String NO_PIECE = "_";
    static final String PART = "=";
    private static final String BLOCK = "#";

    private TileWords() {}

    /** One string a row. */
    public static List<String> print(Board board, GemKinds gems) {
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < board.grid().rows(); row++) {
            List<String> cells = new ArrayList<>();
            for (int column = 0; column < board.grid().columns(); column++) {
                int cell = board.grid().cellAt(column, row);
                cells.add(cell == Cell.NONE ? HOLE : printCell(board, cell, gems));
            }
            rows.add(String.join(" ", cells));
        }
        return rows;
    }

    public static String print(int thing, GemKinds gems) {
        if (thing == PackedThing.NONE || PackedThing.part(thing) != 0) {
            return thing == PackedThing.NONE ? NO_PIECE : PART;
        }
        Kind kind = PackedThing.kind(thing);
        int state = PackedThing.state(thing);
        if (kind.equals(KindCatalogue.GEM)) {
            return String.valueOf(gems.number(state));
        }
        if (kind.equals(KindCatalogue.BLOCK)) {
            return state == 0 ? BLOCK : String.valueOf(state - 1);
        }
        String detail = kind.print(state, gems.numbers());
        return detail == null ? kind.word() : kind.word() + ":" + detail;
    }

    /** Reads a word that names one thing. Throws {@link IllegalArgumentException}, in a designer's words. */
    static int read(String word, GemKinds gems) {
        int number = Numbers.parse(word);
        if (word.equals(BLOCK) || (number != Numbers.NOT_A_NUMBER && number <= GemKinds.LARGEST_TILE)) {
            int colour = gems.colourOf(number);
            return colour == Gem.NO_COLOUR ? PackedThing.of(KindCatalogue.BLOCK, number + 1) : PackedThing.gem(colour);
        }
        int colon = word.indexOf(':');
        String name = colon < 0 ? word : word.substring(0, colon);
        List<String> known = new ArrayList<>();
        for (Kind kind : KindCatalogue.kinds()) {
            if (!kind.equals(KindCatalogue.GEM) && !kind.equals(KindCatalogue.BLOCK)) {
                if (kind.word().equals(name)) {
                    return PackedThing.of(
                            kind, kind.read(colon < 0 ? null : word.substring(colon + 1), gems.numbers()));
                }
                known.add(kind.word());
            }
        }
        throw new IllegalArgumentException(SpellingHints.quote(name) + " is not a tile word." + advice(name, known));
    }

    private static String advice(String name, List<String> known) {
        for (Kind kind : KindCatalogue.kinds()) {
            if (name.equals(kind.goal())) {
                return " It is a goal; the tile that gives it is " + SpellingHints.quote(kind.word()) + ".";
            }
        }
        return switch (name) {
            case "block", "stone" -> " A fixed block is written " + BLOCK + ".";
            case "separator", "teleport" -> " It joins two cells, so it goes under the level's key " + name + "s.";
            default -> SpellingHints.suggestion(name, known);
        };
    }

    private static String printCell(Board board, int cell, GemKinds gems) {
        List<String> words = new ArrayList<>();
        for (CellLayer layer : CellLayer.ALL) {
            if (layer == CellLayer.PIECE || board.thing(layer, cell) != PackedThing.NONE) {
                words.add(print(board.thing(layer, cell), gems));
            }
        }
        return String.join("+", words);
    }
}
