package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What a level says of one cell: words joined by {@code +}. */
record Tile(String text) {
    static final Tile PLAIN = new Tile(TileWord.RANDOM_GEM.text());
    static final Tile HOLE = new Tile(TileWord.HOLE.text());

    /** With the random gem that a cell holds if it names no piece. */
    List<TileWord> words() {
        List<TileWord> words = new ArrayList<>();
        TextSplitter.list(text, '+').forEach(word -> words.add(new TileWord(word)));
        if (words.stream().noneMatch(word -> word.layer() == CellLayer.PIECE)) {
            words.add(0, TileWord.RANDOM_GEM);
        }
        return words;
    }

    @Nullable
    TileWord on(CellLayer layer) {
        for (TileWord word : words()) {
            if (word.layer() == layer) {
                return word;
            }
        }
        return null;
    }

    TileWord piece() {
        return Objects.requireNonNull(on(CellLayer.PIECE));
    }

    /** In place of what its layer held. A hole becomes a cell, and mistyped words go. */
    Tile with(TileWord word) {
        List<TileWord> words = words();
        words.removeIf(other -> other.layer() == word.layer() || other.equals(TileWord.HOLE));
        words.add(word);
        return of(words);
    }

    Tile without(Predicate<TileWord> unwanted) {
        List<TileWord> words = words();
        return words.removeIf(unwanted) ? of(words) : this;
    }

    private static Tile of(List<TileWord> words) {
        List<String> ordered = new ArrayList<>();
        for (CellLayer layer : CellLayer.ALL) {
            words.stream().filter(word -> word.layer() == layer).forEach(word -> ordered.add(word.text()));
            if (ordered.isEmpty()) {
                ordered.add(PLAIN.text);
            }
        }
        return new Tile(String.join("+", ordered));
    }
}
