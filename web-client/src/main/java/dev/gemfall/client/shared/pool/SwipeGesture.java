package dev.gemfall.client.shared.pool;

import dev.gemfall.rules.bot.strategy.ThrowSteering;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.pool.PoolInput;
import dev.gemfall.rules.pool.physics.Ball;
import dev.gemfall.rules.pool.physics.GrabbingHand;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Turns one pointer into grabs, drags and releases. Points are on the stage, and times in seconds.
 *
 * <p>A flick is over before the hand has had time to act on it, so the hand follows through after the finger has left.
 * If the flick was aimed at a twin, the hand finishes that throw as it does for the keys.
 */
final class SwipeGesture {
    /** A finger covers what it touches, so it may miss by this much. */
    private static final double REACH = 0.22;
    /** The pointer's speed is measured over this long before it lifts. */
    private static final double FLICK_SECONDS = 0.09;
    /** In units a second: no config asks more of a finger than this. */
    private static final double BRISK = 9;

    private static final int DRAGS_AFTER_FLICK = 3;
    private static final int DRAGS_AFTER_REST = 2;
    /** The tangent of 16°. */
    private static final double NEARLY_AIMED = 0.29;

    private static final double FOLLOW_THROUGH = 3;

    private record Sample(double time, double x, double z) {}

    private final PoolTickLoop play;
    private final Deque<Sample> trail = new ArrayDeque<>();
    private boolean down;
    private boolean holding;
    private boolean moved;
    /** From the pointer to the middle of what it holds, so that grabbing never jerks. */
    private double offsetX;

    private double offsetZ;
    private int dragsLeft;
    /** The direction of a flick; both 0 if the pointer lifted slowly. */
    private double flickX;

    private double flickZ;
    private int aimedAt;

    SwipeGesture(PoolTickLoop play) {
        this.play = play;
    }

    boolean isFollowingThrough() {
        return holding && !down;
    }

    void press(double time, double x, double y) {
        cancel();
        down = true;
        trail.add(new Sample(time, x, y / PoolLayout.DEPTH));
        grabAt(x, y, REACH);
    }

    /** A swipe that began on the bare floor takes the first object that it crosses. */
    void move(double time, double x, double y) {
        if (down) {
            trail.add(new Sample(time, x, y / PoolLayout.DEPTH));
            while (trail.size() > 2 && trail.getFirst().time() < time - FLICK_SECONDS) {
                trail.removeFirst();
            }
            moved = true;
            if (!holding) {
                grabAt(x, y, 0);
            }
        }
    }

    void lift(double time) {
        if (!down) {
            return;
        }
        down = false;
        Sample first = trail.getFirst();
        Sample last = trail.getLast();
        double distance = Math.hypot(last.x() - first.x(), last.z() - first.z());
        double speed = distance / Math.max(time - first.time(), 1.0 / Input.TICKS_PER_SECOND);
        boolean flicked = distance > REACH
                && speed > Math.min(BRISK, play.state().rules().config().mergeSpeed());
        flickX = flicked ? (last.x() - first.x()) / distance : 0;
        flickZ = flicked ? (last.z() - first.z()) / distance : 0;
        Ball twin = flicked ? twinInLine(first.x() + offsetX, first.z() + offsetZ) : null;
        aimedAt = twin == null ? 0 : twin.id();
        if (twin != null) {
            dragsLeft = ThrowSteering.LONGEST_TICKS / GrabbingHand.TICKS_PER_DRAG;
        } else {
            dragsLeft = flicked ? DRAGS_AFTER_FLICK : DRAGS_AFTER_REST;
        }
    }

    void cancel() {
        if (holding) {
            play.letGo();
        }
        down = false;
        holding = false;
        trail.clear();
    }

    void beforeTick() {
        Ball held = play.state().world().hand().held();
        if (!holding || !play.canDrag()) {
            return;
        }
        if (held == null || (!down && dragsLeft-- == 0)) {
            cancel();
        } else if (!down && (flickX != 0 || flickZ != 0)) {
            followThrough(held);
        } else if (moved) {
            moved = false;
            dragTo(trail.getLast().x() + offsetX, trail.getLast().z() + offsetZ);
        }
    }

    private void followThrough(Ball held) {
        Ball twin = play.state().world().find(aimedAt);
        if (twin == null) {
            double reach = ThrowSteering.roomAlong(held.x(), held.z(), flickX, flickZ, FOLLOW_THROUGH, 0);
            dragTo(held.x() + flickX * reach, held.z() + flickZ * reach);
        } else {
            play.offer(tick -> ThrowSteering.steer(play.state(), held, twin));
        }
    }

    /** The nearest twin that the flick would hit, or nearly, from where it began or from where its object is now. */
    private @Nullable Ball twinInLine(double x, double z) {
        Ball held = play.state().world().hand().held();
        if (held == null) {
            return null;
        }
        Ball nearest = null;
        for (Ball twin : play.state().world().balls()) {
            boolean inLine = twin.isTwinOf(held) && (isAhead(twin, x, z) || isAhead(twin, held.x(), held.z()));
            if (inLine && (nearest == null || held.distanceTo(twin) < held.distanceTo(nearest))) {
                nearest = twin;
            }
        }
        return nearest;
    }

    private boolean isAhead(Ball twin, double x, double z) {
        double along = (twin.x() - x) * flickX + (twin.z() - z) * flickZ;
        double across = Math.abs((twin.x() - x) * flickZ - (twin.z() - z) * flickX);
        return along > across && across < Math.max(2 * twin.radius(), NEARLY_AIMED * along);
    }

    private void dragTo(double x, double z) {
        play.offer(tick -> PoolInput.Drag.towards(x, z, tick));
    }

    /** Takes the object whose rim the point is deepest inside, favouring one that lies on top. */
    private void grabAt(double x, double y, double reach) {
        Ball chosen = null;
        double best = Double.NEGATIVE_INFINITY;
        for (Ball ball : play.state().world().balls()) {
            double inside = ball.radius() - Math.hypot(ball.x() - x, PoolLayout.stageY(ball.y(), ball.z()) - y);
            double merit = inside + (inside > 0 ? ball.y() - ball.radius() : 0);
            if (inside > -reach && merit > best) {
                best = merit;
                chosen = ball;
            }
        }
        if (chosen != null) {
            int id = chosen.id();
            offsetX = chosen.x() - x;
            offsetZ = chosen.z() - y / PoolLayout.DEPTH;
            moved = false;
            holding = play.offer(tick -> new PoolInput.Grab(id, tick));
        }
    }
}
