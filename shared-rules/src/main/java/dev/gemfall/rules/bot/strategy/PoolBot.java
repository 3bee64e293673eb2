package dev.gemfall.rules.bot.strategy;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.pool.PoolGame;
import dev.gemfall.rules.pool.PoolInput;
import dev.gemfall.rules.pool.PoolState;
import dev.gemfall.rules.pool.physics.Ball;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays the pool with one finger, at a person's pace: it looks for most of a second before each throw, and taps the
 * timer between throws. It remembers nothing, so its next input is also the hint for any game.
 */
public final class PoolBot {
    public static final int TICKS_TO_LOOK = 50;
    private static final int TICKS_PER_TAP = 12;
    /** With this many objects to merge, more would only be in the way. */
    private static final int CROWD = 16;
    /** An object in the path is as bad as this much more distance. */
    private static final double OBSTACLE = 2.5;

    /** Two twins, of which the first is best thrown at the second. */
    public record Pair(Ball thrown, Ball target) {}

    private PoolBot() {}

    /** A legal input; null once the game is over. */
    public static @Nullable PoolInput next(PoolGame game) {
        return next(game, TICKS_TO_LOOK);
    }

    /** At another pace. It simulates only up to the tick of its input, so it knows no more than one who has waited. */
    static @Nullable PoolInput next(PoolGame game, int ticksToLook) {
        if (game.status() != Status.PLAYING) {
            return null;
        }
        PoolState now = game.position();
        if (game.isGrabbing()) {
            return goOnThrowing(game, future(game, game.nextDragAt()));
        }
        if (wantsMore(now)) {
            return new PoolInput.Hurry(now.tick() + TICKS_PER_TAP);
        }
        PoolState then = future(game, now.tick() + ticksToLook);
        Pair pair = then.status() == Status.PLAYING ? easiestPair(then) : null;
        return pair == null
                ? new PoolInput.Wait(then.tick())
                : new PoolInput.Grab(pair.thrown().id(), then.tick());
    }

    /** Null if there are no twins. The choice wavers with the tick, so a throw that fails is not tried for ever. */
    public static @Nullable Pair easiestPair(PoolState state) {
        Rng whim = new Rng(state.tick());
        Pair easiest = null;
        double leastEffort = Double.POSITIVE_INFINITY;
        for (Ball ball : state.world().balls()) {
            Ball twin = easiestTwin(state, ball);
            if (twin != null) {
                double effort = effort(state, ball, twin, Double.POSITIVE_INFINITY) + whim.below(100) / 20.0;
                if (effort < leastEffort) {
                    leastEffort = effort;
                    easiest = new Pair(ball, twin);
                }
            }
        }
        return easiest;
    }

    public static @Nullable Ball easiestTwin(PoolState state, Ball ball) {
        Ball easiest = null;
        double leastEffort = Double.POSITIVE_INFINITY;
        for (Ball other : state.world().balls()) {
            double effort = other.isTwinOf(ball) ? effort(state, ball, other, leastEffort) : Double.POSITIVE_INFINITY;
            if (effort < leastEffort) {
                leastEffort = effort;
                easiest = other;
            }
        }
        return easiest;
    }

    private static PoolInput goOnThrowing(PoolGame game, PoolState then) {
        Ball held = then.world().hand().held();
        Ball twin = held == null ? null : easiestTwin(then, held);
        if (held == null || twin == null || then.tick() - game.grabbedAt() > ThrowSteering.LONGEST_TICKS) {
            return new PoolInput.Release(then.tick());
        }
        return ThrowSteering.steer(then, held, twin);
    }

    private static boolean wantsMore(PoolState state) {
        boolean slow = state.timer().factor() < state.rules().config().timer().usefulFactor() - 0.25;
        return state.toDrop() > 0 && slow && (state.world().balls().size() < CROWD || easiestPair(state) == null);
    }

    /** Stops counting at {@code tooMuch}, which spares most twins the search for what is in their way. */
    private static double effort(PoolState state, Ball thrown, Ball target, double tooMuch) {
        List<Ball> balls = state.world().balls();
        double effort = thrown.distanceTo(target) + OBSTACLE * (target.y() - target.radius());
        for (int i = 0; i < balls.size() && effort < tooMuch; i++) {
            effort += ThrowSteering.isInTheWay(balls.get(i), thrown, target) ? OBSTACLE : 0;
        }
        return effort;
    }

    private static PoolState future(PoolGame game, int tick) {
        PoolGame copy = game.copy();
        copy.advanceTo(tick, new ArrayList<>());
        return copy.position();
    }
}
