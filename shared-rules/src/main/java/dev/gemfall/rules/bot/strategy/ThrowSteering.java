package dev.gemfall.rules.bot.strategy;

import dev.gemfall.rules.pool.PoolInput;
import dev.gemfall.rules.pool.PoolState;
import dev.gemfall.rules.pool.level.PoolConfig;
import dev.gemfall.rules.pool.physics.Ball;
import dev.gemfall.rules.pool.physics.GrabbingHand;
import dev.gemfall.rules.pool.physics.PoolDimensions;

/** Steers a held object into another as a hand would: round what will not give way, back for a run-up if it needs one, then straight through. */
public final class ThrowSteering {
    /** A throw that has hit nothing by now is given up. */
    public static final int LONGEST_TICKS = 90;
    /** The hand aims this far behind the target, so that it does not brake before the hit. */
    private static final double FOLLOW_THROUGH = 2;

    private static final double LONGEST_RUN_UP = 3;
    private static final double STALLED = 2;
    /** The sine and cosine of an eighth of a turn. */
    private static final double DIAGONAL = Math.sqrt(0.5);

    private ThrowSteering() {}

    /** The next drag of a throw, at the state's tick. */
    public static PoolInput.Drag steer(PoolState state, Ball held, Ball target) {
        double distance = held.distanceTo(target);
        double alongX = distance > 0 ? (target.x() - held.x()) / distance : 1;
        double alongZ = distance > 0 ? (target.z() - held.z()) / distance : 0;
        for (Ball other : state.world().balls()) {
            boolean pressing = held.speed() < STALLED && held.distanceTo(other) < held.radius() + other.radius() + 0.05;
            if (pressing && isInTheWay(other, held, target)) {
                return sidestep(held, -alongZ, alongX, state.tick());
            }
        }
        double contact = held.radius() + target.radius();
        double gap = Math.max(0, distance - contact);
        double closing = (held.vx() - target.vx()) * alongX + (held.vz() - target.vz()) * alongZ;

        PoolConfig config = state.rules().config();
        double acceleration = GrabbingHand.acceleration(config.material());
        double needed = config.mergeSpeed();
        double runUp = Math.min(LONGEST_RUN_UP, needed * needed / acceleration + 0.1);
        boolean charging = closing > 1 && closing * closing + 2 * acceleration * gap > needed * needed;
        if (charging || gap >= runUp) {
            double reach = roomAlong(target.x(), target.z(), alongX, alongZ, FOLLOW_THROUGH, 0);
            return PoolInput.Drag.towards(target.x() + alongX * reach, target.z() + alongZ * reach, state.tick());
        }
        return backOff(held, target, -alongX, -alongZ, contact + runUp + 0.5, state.tick());
    }

    static boolean isInTheWay(Ball other, Ball from, Ball to) {
        double pathX = to.x() - from.x();
        double pathZ = to.z() - from.z();
        double along = (other.x() - from.x()) * pathX + (other.z() - from.z()) * pathZ;
        double across = (other.x() - from.x()) * pathZ - (other.z() - from.z()) * pathX;
        double squared = pathX * pathX + pathZ * pathZ;
        double reach = other.radius() + from.radius();
        return along > 0 && along < squared && across * across < reach * reach * squared;
    }

    /** To whichever side leads away from the walls. */
    private static PoolInput.Drag sidestep(Ball held, double acrossX, double acrossZ, int tick) {
        double step = held.x() * acrossX + held.z() * acrossZ > 0 ? -FOLLOW_THROUGH : FOLLOW_THROUGH;
        return PoolInput.Drag.towards(held.x() + acrossX * step, held.z() + acrossZ * step, tick);
    }

    /** To the nearest place at that distance from the target which is not in a wall. */
    private static PoolInput.Drag backOff(
            Ball held, Ball target, double awayX, double awayZ, double distance, int tick) {
        PoolInput.Drag best = PoolInput.Drag.towards(0, 0, tick);
        double bestMerit = Double.NEGATIVE_INFINITY;
        double x = awayX;
        double z = awayZ;
        for (int eighth = 0; eighth < 8; eighth++) {
            double room = roomAlong(target.x(), target.z(), x, z, distance, held.radius());
            double merit = room + 0.2 * (x * awayX + z * awayZ);
            if (merit > bestMerit) {
                bestMerit = merit;
                best = PoolInput.Drag.towards(target.x() + x * room, target.z() + z * room, tick);
            }
            double turnedX = (x - z) * DIAGONAL;
            z = (x + z) * DIAGONAL;
            x = turnedX;
        }
        return best;
    }

    /** How much of a length fits from a point in a direction, keeping a margin from the walls. */
    public static double roomAlong(double x, double z, double alongX, double alongZ, double length, double margin) {
        double room = length;
        if (alongX != 0) {
            room = Math.min(room, (PoolDimensions.HALF_WIDTH - margin - (alongX > 0 ? x : -x)) / Math.abs(alongX));
        }
        if (alongZ != 0) {
            room = Math.min(room, (PoolDimensions.HALF_DEPTH - margin - (alongZ > 0 ? z : -z)) / Math.abs(alongZ));
        }
        return Math.max(0, room);
    }
}
