package dev.gemfall.rules.generator;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.tree.TextSplitter;
import java.util.List;

/** Names a level after its picture, such as "The Sleepy Whale". */
final class LevelNames {
    /** Their number is a prime, so that a picture has every word before it has one again. */
    private static final List<String> WORDS = TextSplitter.list(
            "Little Old Golden Silver Lucky Hidden Lost Painted Sleepy Merry Quiet Royal Wandering Patchwork Curious "
                    + "Midnight Morning Secret Grand Humble Dancing Forgotten Copper Velvet Paper Crystal Emerald "
                    + "Amber Scarlet Sunny Misty Winter Summer Autumn Enchanted Clockwork Wooden Marble Giant Tiny "
                    + "Proud Gentle Jolly Ancient Shining Speckled Crooked Faraway Moonlit Sugar Porcelain Dreaming "
                    + "Stubborn",
            ' ');

    private LevelNames() {}

    /** @param place in the stock of pictures, counted on past its end */
    static String of(String picture, int place) {
        Rng rng = new Rng(picture.hashCode());
        String word = WORDS.get((rng.below(WORDS.size()) + place) % WORDS.size());
        return (new Rng(place).below(2) == 0 ? "The " : "") + word + " " + picture;
    }
}
