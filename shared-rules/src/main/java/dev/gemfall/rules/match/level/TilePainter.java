package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.tree.FieldReader;
import dev.gemfall.rules.tree.SpellingHints;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;

/** Paints the cells of a level on a board, and notes what is wrong with any of them. */
final class TilePainter {
    private final FieldReader level;
    private final GemKinds gems;
    private final Board board;
    private final CellSet randomGems = new CellSet();

    /** The cells written {@code =} that no 2×2 thing has claimed yet. */
    private final CellSet looseParts = new CellSet();

    /** The cells of a 2×2 thing whose name may have been mistyped. */
    private final CellSet doubtful = new CellSet();

    TilePainter(FieldReader level, GemKinds gems, Grid grid) {
        this.level = level;
        this.gems = gems;
        board = new Board(grid);
    }

    static void fault(FieldReader level, int cell, String message) {
        String path = "tiles[" + Cell.row(cell) + "][" + Cell.column(cell) + "]";
        level.fault(path, "Cell " + Position.of(cell) + ": " + message);
    }

    /** {@code tiles} gives the text of a cell. */
    PaintedBoard paint(IntFunction<String> tiles) {
        CellSet cells = board.grid().addAround(0, Cell.SIDE, Cell.SIDE, new CellSet());
        List<Integer> inReadingOrder = cells.toList();
        Collections.sort(inReadingOrder);
        for (int cell : inReadingOrder) {
            paintCell(cell, new Tile(tiles.apply(cell)).writtenWords());
        }
        for (int cell : inReadingOrder) {
            if (PackedThing.has(board.piece(cell), KindTrait.BIG) && PackedThing.part(board.piece(cell)) == 0) {
                claimParts(cell);
            }
        }
        for (int cell : looseParts.toList()) {
            if (!doubtful.contains(cell)) {
                fault(level, cell, "This = is not part of any 2×2 thing. Name the thing in its top-left cell.");
            }
        }
        return new PaintedBoard(board, randomGems);
    }

    private void paintCell(int cell, List<TileWord> words) {
        Map<CellLayer, TileWord> named = new TreeMap<>();
        for (TileWord word : words.subList(0, Math.min(words.size(), CellLayer.ALL.size() + 1))) {
            try {
                place(cell, word, named);
            } catch (IllegalArgumentException unreadable) {
                fault(level, cell, String.valueOf(unreadable.getMessage()));
                for (int part = 1; part < Cell.SQUARE; part++) {
                    int other = partAt(cell, part);
                    if (other != Cell.NONE) {
                        doubtful.add(other);
                    }
                }
            }
        }
        if (named.getOrDefault(CellLayer.PIECE, TileWord.RANDOM_GEM).equals(TileWord.RANDOM_GEM)) {
            randomGems.add(cell);
            board.putPiece(cell, PackedThing.gem(0));
        }
    }

    private void place(int cell, TileWord word, Map<CellLayer, TileWord> named) {
        if (word.text().isEmpty() || word.equals(TileWord.HOLE)) {
            throw new IllegalArgumentException(
                    word.text().isEmpty()
                            ? "A + needs a word on both sides, with no space."
                            : "A hole holds nothing else.");
        }
        boolean sign = word.isSign() && !word.equals(TileWord.BLOCK);
        int thing = sign ? PackedThing.NONE : word.read(gems);
        CellLayer layer = sign ? CellLayer.PIECE : PackedThing.kind(thing).layer();
        TileWord earlier = named.putIfAbsent(layer, word);
        if (earlier != null) {
            throw new IllegalArgumentException(SpellingHints.quote(earlier.text()) + " and "
                    + SpellingHints.quote(word.text()) + " cannot share a cell.");
        }
        board.put(layer, cell, thing);
        if (word.equals(TileWord.PART)) {
            looseParts.add(cell);
        }
    }

    private void claimParts(int corner) {
        Kind kind = PackedThing.kind(board.piece(corner));
        String trouble = null;
        for (int part = Cell.SQUARE - 1; part > 0; part--) {
            int cell = partAt(corner, part);
            if (looseParts.contains(cell)) {
                looseParts.remove(cell);
                board.putPiece(cell, PackedThing.partOf(kind, part));
            } else {
                trouble = cell == Cell.NONE
                        ? "hangs off the board."
                        : "overlaps what is at " + Position.of(cell) + ". Its other three cells must be =.";
            }
        }
        if (trouble == null && !board.grid().isSquare(corner)) {
            trouble = "has a separator through it.";
        }
        if (trouble != null) {
            fault(level, corner, "This " + kind.word() + " is 2×2 and " + trouble);
        }
    }

    /** {@link Cell#NONE} if that part of the square is a hole or off the board. */
    private int partAt(int corner, int part) {
        int offset = Cell.inSquare(0, part);
        return board.grid().cellAt(Cell.column(corner) + Cell.column(offset), Cell.row(corner) + Cell.row(offset));
    }
}
