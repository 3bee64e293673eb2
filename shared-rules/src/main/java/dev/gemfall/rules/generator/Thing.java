package dev.gemfall.rules.generator;

import dev.gemfall.rules.match.level.TileWord;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an order can ask for. They are listed in the order of painting, so what is hardest to fit comes first. */
public enum Thing {
    TELEPORTS("teleports", 0),
    SLIDE("slide", 0),
    BIGTOY("bigtoy", 4),
    CONTAINER("container", 4),
    FLASKS("flasks", 4),
    MAIL("mail", 2),
    SPAWNER("spawner", 1),
    CHERRY("cherry", 1),
    ACORN("acorn", 1),
    TOY("toy", 1),
    MUSICBOX("musicbox", 1),
    BLOCK("block", 1),
    THRIVING("thriving", 3),
    BOX("box", 2),
    PIGGY("piggy", 2),
    VASE("vase", 2),
    BUTTON("button", 2),
    COIN("coin", 2),
    CAGE("cage", 2),
    BUBBLE("bubble", 2),
    COVER("cover", 2),
    SPREAD("spread", 2),
    GRASS("grass", 1),
    PLUS5("plus5", 1),
    ROCKET_H("rocket-h", 1),
    ROCKET_V("rocket-v", 1),
    BOMB("bomb", 1),
    FLYER("flyer", 1),
    MULTICOLOR("multicolor", 1),
    SEPARATORS("separators", 0);

    private final String word;
    private final int leastCells;

    Thing(String word, int leastCells) {
        this.word = word;
        this.leastCells = leastCells;
    }

    /** As an order and a level's {@code introduces} write it. */
    public String word() {
        return word;
    }

    /** The room that it takes at the least. */
    int leastCells() {
        return leastCells;
    }

    public static List<String> words() {
        List<String> words = new ArrayList<>();
        for (Thing thing : values()) {
            words.add(thing.word);
        }
        return words;
    }

    static @Nullable Thing named(String word) {
        int index = words().indexOf(word.equals(TileWord.BLOCK.text()) ? BLOCK.word : word);
        return index < 0 ? null : values()[index];
    }
}
