package dev.gemfall.client.free;

import dev.gemfall.client.platform.Doc;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.tree.Tree;
import java.util.List;

/**
 * What the player has chosen for free play.
 *
 * @param seconds 0 for an endless game
 */
public record FreeRules(int seconds, int size, int colours, boolean bonuses) {
    public static final List<Integer> TIMES = List.of(0, 60, 180, 300);
    public static final List<Integer> SIZES = List.of(6, 7, 8, 9);

    /** With fewer, chains hardly end. */
    public static final List<Integer> COLOURS = List.of(4, 5, 6, 7);

    public static final FreeRules USUAL = new FreeRules(0, 8, 5, true);

    /** Gives {@code otherwise} unless the saved rules are all on offer. */
    static FreeRules read(Doc saved, FreeRules otherwise) {
        FreeRules rules = new FreeRules(
                saved.whole("seconds"), saved.whole("size"), saved.whole("colours"), saved.flag("bonuses"));
        return TIMES.contains(rules.seconds) && SIZES.contains(rules.size) && COLOURS.contains(rules.colours)
                ? rules
                : otherwise;
    }

    Tree toTree() {
        return Tree.of("seconds", seconds)
                .and("size", size)
                .and("colours", colours)
                .and("bonuses", bonuses);
    }

    MatchLevel level() {
        return MatchLevelReader.read(Tree.of("mode", MatchLevel.MODE)
                .and("columns", size)
                .and("rows", size)
                .and("gems", "0-" + (colours - 1))
                .and("seconds", seconds)
                .and("bonuses", bonuses)
                .build());
    }
}
