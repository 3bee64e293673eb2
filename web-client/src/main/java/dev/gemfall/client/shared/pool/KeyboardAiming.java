package dev.gemfall.client.shared.pool;

import dev.gemfall.rules.bot.strategy.PoolBot;
import dev.gemfall.rules.bot.strategy.ThrowSteering;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.match.grid.Direction;
import dev.gemfall.rules.pool.PoolInput;
import dev.gemfall.rules.pool.physics.Ball;
import org.jspecify.annotations.Nullable;

/** Throwing by keys or gamepad: a cursor goes from object to object, one press chooses, and the next throws it. */
final class KeyboardAiming {
    private static final int NONE = 0;

    private final PoolTickLoop play;
    private int cursor = NONE;
    private int chosen = NONE;
    private int thrownAt = Input.NO_TICK;
    private boolean inUse;
    /** Where the cursor's object was last seen. */
    private double lastX;

    private double lastZ;

    KeyboardAiming(PoolTickLoop play) {
        this.play = play;
    }

    @Nullable
    Ball cursor() {
        return inUse ? find(cursor) : null;
    }

    @Nullable
    Ball chosen() {
        return find(chosen);
    }

    boolean isThrowing() {
        return thrownAt != Input.NO_TICK;
    }

    /** To the nearest object that way, where a step to the side counts double. */
    void move(Direction direction) {
        Ball from = cursor();
        inUse = true;
        if (from == null || isThrowing()) {
            placeCursor();
            return;
        }

        double least = Double.POSITIVE_INFINITY;
        for (Ball ball : play.state().world().balls()) {
            double x = ball.x() - from.x();
            double y = PoolLayout.stageY(ball.y() - from.y(), ball.z() - from.z());
            double ahead = x * direction.columns() + y * direction.rows();
            double cost = ahead + 2 * Math.abs(x * direction.rows() - y * direction.columns());
            if (ahead > 0 && cost < least && ball.id() != chosen) {
                least = cost;
                cursor = ball.id();
            }
        }
    }

    /** Choosing an object takes the cursor to a twin, so that two presses make the obvious throw. */
    void pick() {
        inUse = true;
        placeCursor();
        Ball at = cursor();
        if (at == null || isThrowing()) {
            return;
        }
        if (chosen() == null) {
            chosen = at.id();
            Ball twin = PoolBot.easiestTwin(play.state(), at);
            cursor = twin == null ? cursor : twin.id();
        } else if (chosen != cursor && play.offer(tick -> new PoolInput.Grab(chosen, tick))) {
            thrownAt = play.state().tick();
        } else {
            chosen = NONE;
        }
    }

    /** Tells whether anything was chosen. */
    boolean cancel() {
        boolean any = chosen != NONE;
        if (isThrowing()) {
            play.letGo();
        }
        thrownAt = Input.NO_TICK;
        chosen = NONE;
        return any;
    }

    /** The player has taken up the pointer. */
    void putAway() {
        cancel();
        inUse = false;
    }

    void beforeTick() {
        if (isThrowing() && play.canDrag()) {
            steer();
        }
        if (inUse) {
            placeCursor();
        }
    }

    private void steer() {
        Ball held = chosen();
        Ball target = find(cursor);
        boolean overdue = play.state().tick() - thrownAt > ThrowSteering.LONGEST_TICKS;
        if (held == null || target == null || overdue) {
            cancel();
        } else if (!held.isTwinOf(target)
                && held.distanceTo(target) < held.radius() + target.radius() + 0.7
                && held.speed() > 3) {
            // Nothing will merge, so the object flies the last stretch by itself.
            cancel();
        } else {
            play.offer(tick -> ThrowSteering.steer(play.state(), held, target));
        }
    }

    /** A cursor whose object has gone moves to the nearest, so finding the next pair is the player's part. */
    private void placeCursor() {
        Ball at = find(cursor);
        double least = at == null && !isThrowing() ? Double.POSITIVE_INFINITY : 0;
        for (Ball ball : play.state().world().balls()) {
            double distance = Math.hypot(ball.x() - lastX, ball.z() - lastZ);
            if (distance < least) {
                least = distance;
                at = ball;
            }
        }
        if (at != null) {
            cursor = at.id();
            lastX = at.x();
            lastZ = at.z();
        }
    }

    private @Nullable Ball find(int id) {
        return play.state().world().find(id);
    }
}
