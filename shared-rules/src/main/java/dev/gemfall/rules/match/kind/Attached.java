package dev.gemfall.rules.match.kind;

import dev.gemfall.rules.tree.Spelling;
import org.jspecify.annotations.Nullable;

/** Something on or around a gem, which goes when the gem does. */
public abstract class Attached extends Kind {
    protected Attached(String word, Layer layer, @Nullable String goal, Trait... traits) {
        super(word, layer, goal, traits);
    }

    @Override
    public final @Nullable String fault(Sight board, int cell) {
        return board.kindAt(Layer.PIECE, cell) instanceof Gem
                ? null
                : Spelling.quote(word()) + " goes only with a gem.";
    }

    @Override
    public void pieceDestroyed(Table table, int cell) {
        table.remove(layer(), cell);
    }
}
