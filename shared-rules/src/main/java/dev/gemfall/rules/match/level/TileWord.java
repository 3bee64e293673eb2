package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.SpellingHints;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One of the words in a cell, such as {@code box:2}, which may be mistyped. */
public record TileWord(String text) {
    public static final TileWord RANDOM_GEM = new TileWord(".");
    public static final TileWord HOLE = new TileWord("-");
    public static final TileWord NO_PIECE = new TileWord("_");
    /** One of the other three cells of a 2×2 thing. */
    public static final TileWord PART = new TileWord("=");

    public static final TileWord BLOCK = new TileWord("#");

    private static final List<TileWord> SIGNS = List.of(RANDOM_GEM, HOLE, NO_PIECE, PART, BLOCK);

    /** The word for a {@link PackedThing}. */
    public static TileWord of(int thing, GemKinds gems) {
        if (thing == PackedThing.NONE || PackedThing.part(thing) != 0) {
            return thing == PackedThing.NONE ? NO_PIECE : PART;
        }
        Kind kind = PackedThing.kind(thing);
        int state = PackedThing.state(thing);
        if (kind.equals(KindCatalogue.GEM)) {
            return new TileWord(String.valueOf(gems.number(state)));
        }
        if (kind.equals(KindCatalogue.BLOCK)) {
            return state == 0 ? BLOCK : new TileWord(String.valueOf(state - 1));
        }
        String detail = kind.print(state, gems.numbers());
        return new TileWord(detail == null ? kind.word() : kind.word() + ":" + detail);
    }

    /** What stands before the colon. */
    public String name() {
        return text.contains(":") ? text.substring(0, text.indexOf(':')) : text;
    }

    public boolean isSign() {
        return SIGNS.contains(this);
    }

    /** Null for a word that the rules do not know. */
    public @Nullable CellLayer layer() {
        Kind kind = namedKind();
        if (kind != null) {
            return kind.layer();
        }
        return isSign() || Numbers.parse(text) != Numbers.NOT_A_NUMBER ? CellLayer.PIECE : null;
    }

    /** The {@link PackedThing} that it paints; none for a mistake, or for a sign that stands for no thing. */
    public int thing(GemKinds gems) {
        if (isSign() && !equals(BLOCK)) {
            return equals(RANDOM_GEM) ? PackedThing.gem(0) : PackedThing.NONE;
        }
        try {
            return read(gems);
        } catch (IllegalArgumentException mistyped) {
            return PackedThing.NONE;
        }
    }

    public boolean isBig() {
        Kind kind = namedKind();
        return kind != null && kind.has(KindTrait.BIG);
    }

    /** The word for the same thing after a quarter turn of the board. */
    public TileWord turned() {
        List<String> sides = TextSplitter.split(text.substring(text.indexOf(':') + 1), 'x');
        boolean sized = sides.size() == 2 && Numbers.parse(sides.get(0)) >= 0 && Numbers.parse(sides.get(1)) >= 0;
        return new TileWord(
                switch (text) {
                    case "rocket-h" -> "rocket-v";
                    case "rocket-v" -> "rocket-h";
                    default -> sized && name().equals("mail") ? "mail:" + sides.get(1) + "x" + sides.get(0) : text;
                });
    }

    /** Reads a word that names one thing. Throws {@link IllegalArgumentException}, in a designer's words. */
    int read(GemKinds gems) {
        int number = Numbers.parse(text);
        if (equals(BLOCK) || (number != Numbers.NOT_A_NUMBER && number <= GemKinds.LARGEST_TILE)) {
            int colour = gems.colourOf(number);
            return colour == Gem.NO_COLOUR ? PackedThing.of(KindCatalogue.BLOCK, number + 1) : PackedThing.gem(colour);
        }
        Kind kind = namedKind();
        if (kind == null) {
            throw new IllegalArgumentException(SpellingHints.quote(name()) + " is not a tile word." + advice(name()));
        }
        String detail = text.contains(":") ? text.substring(name().length() + 1) : null;
        return PackedThing.of(kind, kind.read(detail, gems.numbers()));
    }

    private @Nullable Kind namedKind() {
        String name = name();
        for (Kind kind : KindCatalogue.kinds()) {
            if (kind.word().equals(name) && isWrittenByName(kind)) {
                return kind;
            }
        }
        return null;
    }

    private static boolean isWrittenByName(Kind kind) {
        return !kind.equals(KindCatalogue.GEM) && !kind.equals(KindCatalogue.BLOCK);
    }

    private static String advice(String name) {
        List<String> known = new ArrayList<>();
        for (Kind kind : KindCatalogue.kinds()) {
            if (name.equals(kind.goal())) {
                return " It is a goal; the tile that gives it is " + SpellingHints.quote(kind.word()) + ".";
            }
            if (isWrittenByName(kind)) {
                known.add(kind.word());
            }
        }
        return switch (name) {
            case "block", "stone" -> " A fixed block is written " + BLOCK.text + ".";
            case "separator", "teleport" -> " It joins two cells, so it goes under the level's key " + name + "s.";
            default -> SpellingHints.suggestion(name, known);
        };
    }
}
