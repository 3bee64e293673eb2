package dev.gemfall.client.game.shell;

import dev.gemfall.client.game.sync.InputOutbox;
import java.util.function.BooleanSupplier;

/** Holds a task back until the server has all of the player's moves, and says so if they cannot be sent. */
public record UnsentInputsGate(
        ScreenCallbackGuard scope, InputOutbox outbox, Navigator navigator, RequestFailures failures) {
    /** If the server is out of reach, {@code openedOffline} may show another screen, and tells whether it has. */
    public void whenSent(Runnable task, BooleanSupplier openedOffline) {
        Runnable ifStuck = scope.ifStillHere(() -> {
            if (!openedOffline.getAsBoolean()) {
                failures.showOutOfReach("unsent", navigator::refresh);
                outbox.whenEmpty(scope.ifStillHere(navigator::refresh));
            }
        });
        outbox.adoptLeftovers();
        outbox.whenEmpty(scope.ifStillHere(task));
        outbox.whenStuck(ifStuck);
    }
}
