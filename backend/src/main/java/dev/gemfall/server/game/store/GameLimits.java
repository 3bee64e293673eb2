package dev.gemfall.server.game.store;

import dev.gemfall.rules.game.Input;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** What the server asks of inputs beyond the rules. */
public final class GameLimits {
    /** An hour of the pool with a drag in every fourth tick is 54,000. */
    static final int MOST_INPUTS = 60_000;

    /** Inputs that leave the game as it was, such as a wait on a board without a clock. */
    public static final int MOST_IDLE_INPUTS = 500;

    /** How far the play clock may run ahead of the time since the game began. */
    public static final Duration CLOCK_SLACK = Duration.ofSeconds(2);

    private GameLimits() {}

    /** Throws a {@link Problem} unless the game can take the inputs from an index on. */
    public static void check(StoredGame stored, List<Input> inputs, int from, Instant now) {
        if (!stored.takesInputs() && !stored.status().isFinal()) {
            throw new Problem(ErrorCode.GAME_ABANDONED, "The game was given up.").atInput(from);
        }
        int room = MOST_INPUTS - stored.sequence();
        if (inputs.size() - from > room) {
            throw new Problem(ErrorCode.TOO_MANY_INPUTS, "A game takes " + MOST_INPUTS + " inputs.")
                    .atInput(from + room);
        }
        if (stored.knowsItsAge(now)) {
            refuseTicksAhead(stored, inputs, from, now);
        }
    }

    private static void refuseTicksAhead(StoredGame stored, List<Input> inputs, int from, Instant now) {
        long latestTick = stored.tickAt(now.plus(CLOCK_SLACK));
        for (int index = from; index < inputs.size(); index++) {
            long ahead = inputs.get(index).tick() - latestTick;
            if (ahead > 0 && inputs.get(index).tick() != Input.NO_TICK) {
                throw new Problem(ErrorCode.CLOCK_AHEAD, "Its tick is later than the time since the game began.")
                        .atInput(index)
                        .retryAfter(ahead / Input.TICKS_PER_SECOND + 1);
            }
        }
    }
}
