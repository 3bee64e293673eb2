package dev.gemfall.client.match;

import dev.gemfall.rules.match.board.Thing;
import dev.gemfall.rules.match.level.Goal;
import dev.gemfall.rules.match.level.MatchLevel;
import java.util.ArrayList;
import java.util.List;

/** The sprite of each thing. Its name is also the key of the thing's name among the messages. */
public final class Looks {
    private Looks() {}

    public static String ofGoal(Goal goal) {
        return of(Thing.gem(goal.counter()));
    }

    /** The sprites that a level is sure to need. */
    public static List<String> neededBy(MatchLevel level) {
        List<String> sprites = new ArrayList<>(List.of("sparkle", "block"));
        for (int colour = 0; colour < level.gems().count(); colour++) {
            sprites.add(of(Thing.gem(colour)));
        }
        return sprites;
    }

    static String of(int thing) {
        String word = Thing.kind(thing).word();
        return Thing.isGem(thing) ? word + "-" + Thing.colour(thing) : word;
    }
}
