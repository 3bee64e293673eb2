package dev.gemfall.client.pool;

import dev.gemfall.rules.bot.Throw;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.pool.PoolInput;
import dev.gemfall.rules.pool.physics.Ball;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Turns one pointer into grabs, drags and releases. Points are on the stage, and times in seconds.
 *
 * <p>A flick is over before the hand has had time to act on it, so the hand follows through for a moment after the
 * finger has left, and bends a little towards a twin that it was nearly aimed at.
 */
final class Swipe {
    /** A finger covers what it touches, so it may miss by this much. */
    private static final double REACH = 0.22;
    /** The pointer's speed is measured over this long before it lifts. */
    private static final double FLICK_SECONDS = 0.09;

    private static final int DRAGS_AFTER_FLICK = 3;
    private static final int DRAGS_AFTER_REST = 2;
    /** The cosine of 16°. */
    private static final double NEARLY_AIMED = 0.96;

    private static final double FOLLOW_THROUGH = 3;

    private record Sample(double time, double x, double z) {}

    private final PoolPlay play;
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

    Swipe(PoolPlay play) {
        this.play = play;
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
        boolean flicked =
                distance > REACH && speed > play.state().rules().config().mergeSpeed();
        flickX = flicked ? (last.x() - first.x()) / distance : 0;
        flickZ = flicked ? (last.z() - first.z()) / distance : 0;
        aimedAt = twinInLine(first.x() + offsetX, first.z() + offsetZ);
        dragsLeft = flicked ? DRAGS_AFTER_FLICK : DRAGS_AFTER_REST;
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
        double distance = twin == null ? 0 : held.distanceTo(twin);
        double alongX = twin == null || distance == 0 ? flickX : (twin.x() - held.x()) / distance;
        double alongZ = twin == null || distance == 0 ? flickZ : (twin.z() - held.z()) / distance;
        double reach = Throw.roomAlong(held.x(), held.z(), alongX, alongZ, FOLLOW_THROUGH, 0);
        dragTo(held.x() + alongX * reach, held.z() + alongZ * reach);
    }

    /** The id of the twin that a flick from this point was nearly aimed at; 0 if there is none. */
    private int twinInLine(double x, double z) {
        Ball held = play.state().world().hand().held();
        int chosen = 0;
        double bestAim = NEARLY_AIMED;
        for (Ball twin : play.state().world().balls()) {
            double aim = ((twin.x() - x) * flickX + (twin.z() - z) * flickZ) / Math.hypot(twin.x() - x, twin.z() - z);
            if (held != null && twin.isTwinOf(held) && aim > bestAim) {
                bestAim = aim;
                chosen = twin.id();
            }
        }
        return chosen;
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
