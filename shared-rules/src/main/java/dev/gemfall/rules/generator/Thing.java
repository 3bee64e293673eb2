package dev.gemfall.rules.generator;

import dev.gemfall.rules.match.board.KindCatalogue;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.level.TileWord;
import dev.gemfall.rules.tree.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an order can ask for. They are listed in the order of painting, so what is hardest to fit comes first. */
public enum Thing {
    TELEPORTS("teleports", 0, 0, ""),
    SLIDE("slide", 0, 0, ""),
    BIGTOY("bigtoy", 4, 4, "d"),
    SPAWNER("spawner", 1, 4, ""),
    CHERRY("cherry", 1, 4, "v"),
    ACORN("acorn", 1, 4, "v"),
    TOY("toy", 1, 4, "v"),
    CONTAINER("container", 4, 8, "q"),
    FLASKS("flasks", 4, 8, "q"),
    MUSICBOX("musicbox", 1, 3, "*"),
    BLOCK("block", 1, 3, "@*"),
    THRIVING("thriving", 3, 17, "tnb*"),
    BOX("box", 2, 16, "btnp*"),
    PIGGY("piggy", 2, 14, "p$ux*"),
    VASE("vase", 2, 12, "u$xp*"),
    COVER("cover", 2, 22, "ntbs*"),
    BUTTON("button", 2, 17, "xo$u*"),
    COIN("coin", 2, 14, "$xup*"),
    CAGE("cage", 2, 11, "cox*"),
    BUBBLE("bubble", 2, 13, "oc$*"),
    SPREAD("spread", 2, 10, "s"),
    GRASS("grass", 1, 28, "gfmn"),
    MAIL("mail", 2, 14, "m"),
    PLUS5("plus5", 1, 2, "+"),
    ROCKET_H("rocket-h", 1, 2, "+"),
    ROCKET_V("rocket-v", 1, 2, "+"),
    BOMB("bomb", 1, 2, "+"),
    FLYER("flyer", 1, 2, "+"),
    MULTICOLOR("multicolor", 1, 1, "+"),
    SEPARATORS("separators", 0, 0, "");

    /** What a spawner may drop, the likeliest first. */
    static final List<Thing> SPAWNED = List.of(BUTTON, COIN, TOY, CHERRY, ACORN, VASE);

    /** What mail may lie under, the likeliest first. */
    static final List<Thing> OVER_MAIL = List.of(GRASS, BOX, COVER);

    static final int MOST_MARKS = 5;

    private final String word;
    private final int leastCells;
    private final int usualCells;
    private final String marks;

    Thing(String word, int leastCells, int usualCells, String marks) {
        this.word = word;
        this.leastCells = leastCells;
        this.usualCells = usualCells;
        this.marks = marks;
    }

    /** As an order and a level's {@code introduces} write it. */
    public String word() {
        return word;
    }

    public static List<String> words() {
        List<String> words = new ArrayList<>();
        for (Thing thing : values()) {
            words.add(thing.word);
        }
        return words;
    }

    static @Nullable Thing named(String word) {
        for (Thing thing : values()) {
            if (thing.word.equals(word) || thing.tileWord().text().equals(word)) {
                return thing;
            }
        }
        return null;
    }

    /** The first of the choices that is among the things. */
    static @Nullable Thing firstOf(List<Thing> choices, List<Thing> things) {
        List<Thing> present = new ArrayList<>(choices);
        present.retainAll(things);
        return present.isEmpty() ? null : present.get(0);
    }

    /** The room that it takes at the least. */
    int leastCells() {
        return leastCells;
    }

    /** The cells that it has in a level of the campaign, where it is the only thing. */
    int usualCells() {
        return usualCells;
    }

    /** Those of a picture's parts that it can take: its own, and then those where it can stand in for another thing. */
    String marks() {
        return marks;
    }

    /** Whether it is a few pieces that look right also where a picture has no place for them. */
    boolean goesAnywhere() {
        return usualCells <= BIGTOY.usualCells;
    }

    /** Its word in {@code collect}, if it can be a goal. */
    @Nullable
    String goal() {
        for (Kind kind : KindCatalogue.kinds()) {
            if (kind.word().equals(word)) {
                return kind.goal();
            }
        }
        return null;
    }

    /** Whether it is one of the small pieces that are collected at the bottom. */
    boolean isBroughtDown() {
        return this == CHERRY || this == ACORN || this == TOY;
    }

    int mostLayers() {
        return this == BOX ? 3 : this == GRASS || this == VASE ? 2 : 1;
    }

    TileWord tileWord() {
        return this == BLOCK ? TileWord.BLOCK : new TileWord(word);
    }

    TileWord withLayers(int layers) {
        return layers == defaultLayers() ? tileWord() : new TileWord(word + ":" + layers);
    }

    int layersOf(TileWord painted) {
        return painted.equals(tileWord())
                ? defaultLayers()
                : Numbers.parse(painted.text().substring(word.length() + 1));
    }

    private int defaultLayers() {
        return this == VASE ? 2 : 1;
    }
}
