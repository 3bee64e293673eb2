package dev.gemfall.rules.generator;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.List;

/** Names a level after its picture, such as "The Sleepy Whale". */
final class LevelNames {
    /** Their number is a prime, so that indexes which share a picture do not share a word. */
    private static final List<String> WORDS = TextSplitter.list(
            "Little Old Golden Silver Lucky Hidden Lost Painted Sleepy Merry Quiet Royal Wandering Patchwork Curious "
                    + "Midnight Morning Secret Grand Humble Dancing Forgotten Copper Velvet Paper Crystal Emerald "
                    + "Amber Scarlet Sunny Misty Winter Summer Autumn Enchanted Clockwork Wooden Marble Giant Tiny "
                    + "Proud Gentle Jolly Ancient Shining Speckled Crooked Faraway Moonlit Sugar Porcelain Dreaming "
                    + "Stubborn",
            ' ');

    private LevelNames() {}

    static String of(String picture, int seed, int index) {
        Rng rng = new Rng(seed ^ picture.hashCode());
        int word = (rng.below(WORDS.size()) + Math.floorMod(index, WORDS.size())) % WORDS.size();
        return (rng.below(2) == 0 ? "The " : "") + WORDS.get(word) + " " + picture;
    }
}
