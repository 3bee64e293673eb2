package dev.gemfall.client.embed;

import dev.gemfall.client.match.PlayClock;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.level.Counters;
import dev.gemfall.rules.match.level.Goal;
import dev.gemfall.rules.match.level.Goals;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.rules.tree.Spelling;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A number for a counter or a bar.
 *
 * @param outOf 0 where the level sets none, and null for an output that is out of nothing
 */
record Output(int value, @Nullable Integer outOf) {
    private static final String CLEARED = "Cleared:";
    private static final List<String> NAMES =
            List.of("Swaps", "Moves", "Score", "MovesLeft", "Chain", CLEARED + "1", "SecondsLeft", "Stars");
    private static final int MOST_STARS = 3;

    /** Throws {@link IllegalArgumentException} if there is none of that name. */
    static Output named(String name, Goals goals, Tally tally, PlayClock clock) {
        if (name.startsWith(CLEARED)) {
            return cleared(name.substring(CLEARED.length()).trim(), goals, tally);
        }
        return switch (name) {
            case "Swaps", "Moves" -> new Output(tally.swaps(), goals.moves());
            case "Score" -> new Output(tally.score(), goals.targetScore());
            case "MovesLeft" -> new Output(tally.movesLeft(), null);
            case "Chain" -> new Output(tally.chain(), null);
            case "SecondsLeft" -> new Output(goals.seconds() == 0 ? -1 : clock.secondsLeft(), goals.seconds());
            case "Stars" -> new Output(tally.status() == Status.WON ? goals.stars(tally.score()) : 0, MOST_STARS);
            default ->
                throw new IllegalArgumentException(
                        "There is no output " + Spelling.quote(name) + "." + Spelling.suggestion(name, NAMES));
        };
    }

    private static Output cleared(String kind, Goals goals, Tally tally) {
        if (Numbers.parse(kind) == Numbers.NOT_A_NUMBER && Counters.ofGoalWord(kind) == Counters.NONE) {
            throw new IllegalArgumentException(Spelling.quote(kind) + " is neither a tile number nor a goal word.");
        }
        int outOf = 0;
        for (Goal goal : goals.collect()) {
            outOf += goal.word().equals(kind) ? tally.toCollect(goal) : 0;
        }
        return new Output(tally.cleared(kind), outOf);
    }
}
