package dev.gemfall.rules.match.kind;

import dev.gemfall.rules.tree.SpellingHints;
import org.jspecify.annotations.Nullable;

/** Something on or around a gem, which goes when the gem does. */
public abstract class GemAttachment extends Kind {
    protected GemAttachment(String word, CellLayer layer, @Nullable String goal, KindTrait... traits) {
        super(word, layer, goal, traits);
    }

    @Override
    public final @Nullable String fault(BoardQueries board, int cell) {
        return board.kindAt(CellLayer.PIECE, cell) instanceof Gem
                ? null
                : SpellingHints.quote(word()) + " goes only with a gem.";
    }

    @Override
    public void pieceDestroyed(BoardActions actions, int cell) {
        actions.remove(layer(), cell);
    }
}
