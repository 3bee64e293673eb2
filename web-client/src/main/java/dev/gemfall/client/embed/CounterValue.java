package dev.gemfall.client.embed;

import dev.gemfall.client.shared.board.PlayClock;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.level.CounterIndex;
import dev.gemfall.rules.match.level.Goal;
import dev.gemfall.rules.match.level.Goals;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.SpellingHints;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A number for a counter or a bar.
 *
 * @param outOf 0 where the level sets none, and null for an output that is out of nothing
 */
record CounterValue(int value, @Nullable Integer outOf) {
    private static final String CLEARED = "Cleared:";
    private static final List<String> NAMES =
            List.of("Swaps", "Moves", "Score", "MovesLeft", "Chain", CLEARED + "1", "SecondsLeft", "Stars");
    private static final int MOST_STARS = 3;

    /** Throws {@link IllegalArgumentException} if there is none of that name. */
    static CounterValue named(String name, Goals goals, ShownCounts tally, PlayClock clock) {
        if (name.startsWith(CLEARED)) {
            return cleared(name.substring(CLEARED.length()).trim(), goals, tally);
        }
        return switch (name) {
            case "Swaps", "Moves" -> new CounterValue(tally.swaps(), goals.moves());
            case "Score" -> new CounterValue(tally.score(), goals.targetScore());
            case "MovesLeft" -> new CounterValue(tally.movesLeft(), null);
            case "Chain" -> new CounterValue(tally.chain(), null);
            case "SecondsLeft" -> new CounterValue(goals.seconds() == 0 ? -1 : clock.secondsLeft(), goals.seconds());
            case "Stars" -> new CounterValue(tally.status() == Status.WON ? goals.stars(tally.score()) : 0, MOST_STARS);
            default ->
                throw new IllegalArgumentException("There is no output " + SpellingHints.quote(name) + "."
                        + SpellingHints.suggestion(name, NAMES));
        };
    }

    private static CounterValue cleared(String kind, Goals goals, ShownCounts tally) {
        if (Numbers.parse(kind) == Numbers.NOT_A_NUMBER && CounterIndex.ofGoalWord(kind) == CounterIndex.NONE) {
            throw new IllegalArgumentException(
                    SpellingHints.quote(kind) + " is neither a tile number nor a goal word.");
        }
        int outOf = 0;
        for (Goal goal : goals.collect()) {
            outOf += goal.word().equals(kind) ? tally.toCollect(goal) : 0;
        }
        return new CounterValue(tally.cleared(kind), outOf);
    }
}
