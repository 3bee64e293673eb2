package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.grid.Grid;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A checked match level. docs/levels.md describes every key.
 *
 * @param seed if not 0, it is used in place of the game's seed
 */
public record MatchLevel(
        @Nullable String name,
        int seed,
        GemKinds gems,
        Layout layout,
        Rules rules,
        Goals goals,
        Saved saved,
        Presentation presentation) {
    public static final String MODE = "match";

    /** How the board behaves. */
    public record Rules(
            int matchLength,
            int points,
            boolean deal,
            boolean onlyMatchingSwaps,
            boolean refill,
            boolean shuffleWhenStuck) {}

    /** The counts that a game starts with: zero, unless the document is a board saved in mid-game. */
    public record Saved(int swaps, int score, List<Goal> cleared) {}

    public Grid grid() {
        return layout.grid();
    }
}
