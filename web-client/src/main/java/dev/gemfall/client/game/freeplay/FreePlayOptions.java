package dev.gemfall.client.game.freeplay;

import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.List;

/**
 * What the player has chosen for free play.
 *
 * @param seconds 0 for an endless game
 */
public record FreePlayOptions(int seconds, int size, int colours, boolean bonuses) {
    public static final List<Integer> TIMES = List.of(0, 60, 180, 300);
    public static final List<Integer> SIZES = List.of(6, 7, 8, 9);

    /** With fewer, chains hardly end. */
    public static final List<Integer> COLOURS = List.of(4, 5, 6, 7);

    public static final FreePlayOptions USUAL = new FreePlayOptions(0, 8, 5, true);

    /** Gives {@code otherwise} unless the saved rules are all on offer. */
    static FreePlayOptions read(JsonValue saved, FreePlayOptions otherwise) {
        FreePlayOptions rules = new FreePlayOptions(
                saved.whole("seconds"), saved.whole("size"), saved.whole("colours"), saved.flag("bonuses"));
        return TIMES.contains(rules.seconds) && SIZES.contains(rules.size) && COLOURS.contains(rules.colours)
                ? rules
                : otherwise;
    }

    TreeBuilder toTree() {
        return TreeBuilder.of("seconds", seconds)
                .and("size", size)
                .and("colours", colours)
                .and("bonuses", bonuses);
    }

    MatchLevel level() {
        return MatchLevelReader.read(TreeBuilder.of("mode", MatchLevel.MODE)
                .and("columns", size)
                .and("rows", size)
                .and("gems", "0-" + (colours - 1))
                .and("seconds", seconds)
                .and("bonuses", bonuses)
                .build());
    }
}
