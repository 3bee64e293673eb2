package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.match.level.GemKinds;
import dev.gemfall.rules.match.obstacle.Mail;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.TextSplitter;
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
        return TextSplitter.split(text, ':').get(0);
    }

    /** Null for a word that the rules do not know. */
    @Nullable
    CellLayer layer() {
        Kind kind = namedKind();
        if (kind != null) {
            return kind.layer();
        }
        return isNumber() || List.of(RANDOM_GEM, HOLE, NO_PIECE, PART, BLOCK).contains(this) ? CellLayer.PIECE : null;
    }

    /** The {@link PackedThing} that it paints, which for a sign or a mistake is none. A random gem is the first gem. */
    int thing(GemKinds gems) {
        int colour = equals(RANDOM_GEM) ? 0 : gems.colourOf(Numbers.parse(text));
        if (colour != Gem.NO_COLOUR) {
            return PackedThing.gem(colour);
        }
        if (isNumber() || equals(BLOCK)) {
            return PackedThing.of(KindCatalogue.BLOCK, 0);
        }
        Kind kind = namedKind();
        try {
            String detail = text.contains(":") ? text.substring(text.indexOf(':') + 1) : null;
            return kind == null ? PackedThing.NONE : PackedThing.of(kind, kind.read(detail, gems.numbers()));
        } catch (IllegalArgumentException mistyped) {
            return PackedThing.NONE;
        }
    }

    boolean isBig() {
        Kind kind = namedKind();
        return kind != null && kind.has(KindTrait.BIG);
    }

    /** The cells that it takes across and down. */
    Position size(GemKinds gems) {
        int thing = thing(gems);
        if (thing != PackedThing.NONE && PackedThing.kind(thing) instanceof Mail) {
            return new Position(Mail.width(PackedThing.state(thing)), Mail.height(PackedThing.state(thing)));
        }
        return isBig() ? new Position(2, 2) : new Position(1, 1);
    }

    private boolean isNumber() {
        return Numbers.parse(text) != Numbers.NOT_A_NUMBER;
    }

    private @Nullable Kind namedKind() {
        String name = name();
        for (Kind kind : KindCatalogue.kinds()) {
            if (kind.word().equals(name) && !kind.equals(KindCatalogue.GEM) && !kind.equals(KindCatalogue.BLOCK)) {
                return kind;
            }
        }
        return null;
    }
}
