package dev.gemfall.rules.match.booster;

import dev.gemfall.rules.match.kind.MatchShape;
import java.util.ArrayList;
import java.util.List;

/** A bonus that a player can put on the board before the first move. A run of wins gives them in this order. */
public enum StartingBonus {
    ROCKET("rocket", MatchShape.FOUR_IN_A_COLUMN),
    BOMB("bomb", MatchShape.CROSS),
    MULTICOLOR("multicolor", MatchShape.FIVE_IN_LINE);

    private final String word;
    private final MatchShape shape;

    StartingBonus(String word, MatchShape shape) {
        this.word = word;
        this.shape = shape;
    }

    public static List<String> words() {
        List<String> words = new ArrayList<>();
        for (StartingBonus bonus : values()) {
            words.add(bonus.word);
        }
        return words;
    }

    /** A player is offered no starting bonus until the levels have taught all of these. */
    public static List<String> lessons() {
        return List.of("rocket-h", "bomb", "multicolor");
    }

    public String word() {
        return word;
    }

    /** The match that makes the same bonus in play. */
    public MatchShape shape() {
        return shape;
    }
}
