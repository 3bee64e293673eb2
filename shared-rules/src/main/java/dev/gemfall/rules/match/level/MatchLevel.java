package dev.gemfall.rules.match.level;

import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.grid.ReachableCells;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.tree.Fault;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A checked match level. docs/designers/levels.md describes every key.
 *
 * @param seed if not 0, it is used in place of the game's seed
 * @param kinds all that are painted or spawned, but for gems
 */
public record MatchLevel(
        @Nullable String name,
        @Nullable String chapter,
        int seed,
        GemKinds gems,
        PaintedBoard layout,
        ReachableCells reach,
        List<SpawnRule> spawns,
        List<Kind> kinds,
        Rules rules,
        Goals goals,
        Saved saved,
        LevelPresentation presentation,
        List<Fault> warnings) {
    public static final String MODE = "match";

    /** How the board behaves. */
    public record Rules(
            int matchLength,
            int points,
            boolean deal,
            boolean onlyMatchingSwaps,
            boolean refill,
            boolean shuffleWhenStuck,
            boolean bonuses,
            boolean slides) {}

    /** The counts that a game starts with: zero, unless the document is a board saved in mid-game. */
    public record Saved(int swaps, int score, List<Goal> cleared) {}

    /** Equal for two levels on which the same moves give the same scores, however their documents are written. */
    public Object howItPlays() {
        return Arrays.asList(
                seed,
                gems,
                BoardPrinter.print(layout.board(), gems),
                layout.randomGems(),
                grid().separators(),
                grid().teleports(),
                spawns,
                rules,
                List.of(goals.moves(), goals.seconds(), goals.targetScore(), goals.collect()),
                saved,
                goals.seconds() == 0
                        ? null
                        : List.of(presentation.swapTime(), presentation.clearTime(), presentation.fallTime()));
    }

    /** A lesson on a painted board takes none, since a bonus could take the place of a gem that the lesson needs. */
    public boolean takesStartingBonuses() {
        return rules.bonuses() && (rules.deal() || presentation.lessons().isEmpty());
    }

    public Grid grid() {
        return layout.grid();
    }
}
