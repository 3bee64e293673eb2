package dev.gemfall.client.shared.pool;

import dev.gemfall.rules.pool.PoolEvent;
import dev.gemfall.rules.pool.PoolState;
import dev.gemfall.rules.pool.physics.Ball;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks out the bounces worth a remark: those of the player's own throw that no merge makes good a moment later. */
final class MissedThrowDetector {
    private static final int TICKS_TO_MAKE_GOOD = 15;
    /** A bounce is the player's doing if they held one of the twins this recently. */
    private static final int RECENT_TICKS = 90;

    private static final int TICKS_BETWEEN_REMARKS = 75;

    private PoolEvent.@Nullable Bounced pending;
    private int lastHeld;
    private int lastHeldAt;
    private int quietUntil;

    /** Call this after each tick; it gives the bounce to remark on now, if any. {@code steering} is for a throw that the hand is still making by itself. */
    PoolEvent.@Nullable Bounced after(PoolState state, List<PoolEvent> events, boolean steering) {
        Ball held = state.world().hand().held();
        if (held != null) {
            lastHeld = held.id();
            lastHeldAt = state.tick();
        }
        for (PoolEvent event : events) {
            if (event instanceof PoolEvent.Merged) {
                pending = null;
            } else if (event instanceof PoolEvent.Bounced bounce && pending == null && isMeant(bounce)) {
                pending = bounce;
            }
        }
        PoolEvent.Bounced due = pending;
        if (due == null || steering || state.tick() < due.tick() + TICKS_TO_MAKE_GOOD) {
            return null;
        }
        pending = null;
        quietUntil = state.tick() + TICKS_BETWEEN_REMARKS;
        return due;
    }

    private boolean isMeant(PoolEvent.Bounced bounce) {
        return (bounce.thrown() == lastHeld || bounce.hit() == lastHeld)
                && bounce.tick() - lastHeldAt < RECENT_TICKS
                && bounce.tick() >= quietUntil;
    }
}
