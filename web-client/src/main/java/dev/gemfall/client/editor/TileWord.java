package dev.gemfall.client.editor;

import dev.gemfall.rules.match.board.Catalogue;
import dev.gemfall.rules.match.board.Thing;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Trait;
import dev.gemfall.rules.match.level.GemKinds;
import dev.gemfall.rules.match.obstacle.Mail;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.Words;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of the words in a cell, such as {@code box:2}, which may be mistyped. */
record TileWord(String text) {
    static final TileWord RANDOM_GEM = new TileWord(".");
    static final TileWord HOLE = new TileWord("-");
    static final TileWord NO_PIECE = new TileWord("_");
    static final TileWord PART = new TileWord("=");
    static final TileWord BLOCK = new TileWord("#");

    /** What stands before the colon. */
    String name() {
        return Words.split(text, ':').get(0);
    }

    /** Null for a word that the rules do not know. */
    @Nullable
    Layer layer() {
        Kind kind = namedKind();
        if (kind != null) {
            return kind.layer();
        }
        return isNumber() || List.of(RANDOM_GEM, HOLE, NO_PIECE, PART, BLOCK).contains(this) ? Layer.PIECE : null;
    }

    /** The {@link Thing} that it paints, which for a sign or a mistake is none. A random gem is the first gem. */
    int thing(GemKinds gems) {
        int colour = equals(RANDOM_GEM) ? 0 : gems.colourOf(Numbers.parse(text));
        if (colour != Gem.NO_COLOUR) {
            return Thing.gem(colour);
        }
        if (isNumber() || equals(BLOCK)) {
            return Thing.of(Catalogue.BLOCK, 0);
        }
        Kind kind = namedKind();
        try {
            String detail = text.contains(":") ? text.substring(text.indexOf(':') + 1) : null;
            return kind == null ? Thing.NONE : Thing.of(kind, kind.read(detail, gems.numbers()));
        } catch (IllegalArgumentException mistyped) {
            return Thing.NONE;
        }
    }

    boolean isBig() {
        Kind kind = namedKind();
        return kind != null && kind.has(Trait.BIG);
    }

    /** The cells that it takes across and down. */
    Position size(GemKinds gems) {
        int thing = thing(gems);
        if (thing != Thing.NONE && Thing.kind(thing) instanceof Mail) {
            return new Position(Mail.width(Thing.state(thing)), Mail.height(Thing.state(thing)));
        }
        return isBig() ? new Position(2, 2) : new Position(1, 1);
    }

    private boolean isNumber() {
        return Numbers.parse(text) != Numbers.NOT_A_NUMBER;
    }

    private @Nullable Kind namedKind() {
        String name = name();
        for (Kind kind : Catalogue.kinds()) {
            if (kind.word().equals(name) && !kind.equals(Catalogue.GEM) && !kind.equals(Catalogue.BLOCK)) {
                return kind;
            }
        }
        return null;
    }
}
