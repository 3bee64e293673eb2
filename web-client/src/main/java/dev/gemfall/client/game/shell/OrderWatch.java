package dev.gemfall.client.game.shell;

import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.platform.Timers;

/** Notices an order or a refund in whatever load of the player it first shows, and asks for loads after a checkout. */
public final class OrderWatch {
    private static final double SECONDS_BETWEEN_LOOKS = 5;
    private static final int PATIENCE_SECONDS = 600;

    private final Timers timers;
    private final Runnable look;
    private String player = "";
    private int changes;
    private double awaitedUntil;
    private boolean looking;

    /** {@code look} loads the player, in case no socket tells of the order. */
    OrderWatch(Timers timers, Runnable look) {
        this.timers = timers;
        this.look = look;
    }

    /** For how many more seconds an order may come at any moment; 0 unless the player has just gone to a checkout. */
    public static int secondsExpected(Profile me) {
        Integer waited = me.orderAwaitedFor();
        return waited == null ? 0 : Math.max(0, PATIENCE_SECONDS - waited);
    }

    /** Takes the player whenever they have been loaded, and tells whether an order or a refund has come since the last time. */
    boolean follow(Profile me) {
        boolean samePlayer = me.id().equals(player);
        boolean changed = samePlayer && me.orderChanges() > changes;
        changes = samePlayer ? Math.max(changes, me.orderChanges()) : me.orderChanges();
        player = me.id();
        awaitedUntil = timers.now() + secondsExpected(me);
        lookLater();
        return changed;
    }

    private void lookLater() {
        if (looking || timers.now() >= awaitedUntil) {
            return;
        }
        looking = true;
        timers.after(SECONDS_BETWEEN_LOOKS, () -> {
            looking = false;
            if (timers.now() < awaitedUntil) {
                look.run();
                lookLater();
            }
        });
    }
}
