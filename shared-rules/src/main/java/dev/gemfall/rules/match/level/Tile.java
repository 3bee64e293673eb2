package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a level says of one cell: words joined by {@code +}. */
public record Tile(String text) {
    public static final Tile PLAIN = new Tile(TileWord.RANDOM_GEM.text());
    public static final Tile HOLE = new Tile(TileWord.HOLE.text());

    public static Tile of(List<TileWord> words) {
        List<String> texts = new ArrayList<>();
        words.forEach(word -> texts.add(word.text()));
        return new Tile(String.join("+", texts));
    }

    /** The text of each cell in one of a level's {@code tiles}. */
    public static List<String> splitRow(String row) {
        return TextSplitter.list(row.replace('\t', ' '), ' ');
    }

    /** The text of a cell among rows that were {@link #splitRow split}; a random gem where they have none. */
    public static String textAt(List<List<String>> rows, int cell) {
        List<String> row = Cell.row(cell) < rows.size() ? rows.get(Cell.row(cell)) : List.of();
        return Cell.column(cell) < row.size() ? row.get(Cell.column(cell)) : PLAIN.text();
    }

    /** Exactly as they are written, so with an empty word beside a stray {@code +}. */
    public List<TileWord> writtenWords() {
        List<TileWord> words = new ArrayList<>();
        TextSplitter.split(text, '+').forEach(word -> words.add(new TileWord(word)));
        return words;
    }

    /** With the random gem that a cell holds if it names no piece. */
    public List<TileWord> words() {
        List<TileWord> words = writtenWords();
        words.removeIf(word -> word.text().isEmpty());
        if (find(words, CellLayer.PIECE) == null) {
            words.add(0, TileWord.RANDOM_GEM);
        }
        return words;
    }

    public @Nullable TileWord on(CellLayer layer) {
        return find(words(), layer);
    }

    public TileWord piece() {
        return Objects.requireNonNull(on(CellLayer.PIECE));
    }

    /** Puts a word in place of what its layer held. A hole becomes a cell, and mistyped words go. */
    public Tile with(TileWord word) {
        List<TileWord> words = words();
        words.removeIf(other -> other.layer() == word.layer() || other.equals(TileWord.HOLE));
        words.add(word);
        return tidied(words);
    }

    public Tile without(Predicate<TileWord> unwanted) {
        List<TileWord> words = words();
        return words.removeIf(unwanted) ? tidied(words) : this;
    }

    /** Sorts words as a game prints them. A word that the rules do not know goes with the pieces. */
    public static void sortByLayer(List<TileWord> words) {
        words.sort(Comparator.comparing(word -> Objects.requireNonNullElse(word.layer(), CellLayer.PIECE)));
    }

    private static Tile tidied(List<TileWord> words) {
        words.removeIf(word -> word.layer() == null);
        if (find(words, CellLayer.PIECE) == null) {
            words.add(TileWord.RANDOM_GEM);
        }
        sortByLayer(words);
        return of(words);
    }

    private static @Nullable TileWord find(List<TileWord> words, CellLayer layer) {
        for (TileWord word : words) {
            if (word.layer() == layer) {
                return word;
            }
        }
        return null;
    }
}
