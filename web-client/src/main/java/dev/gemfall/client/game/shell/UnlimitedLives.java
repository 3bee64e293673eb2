package dev.gemfall.client.game.shell;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Timers;
import dev.gemfall.client.shared.util.CallbackGuard;
import java.util.Objects;

/**
 * Gives the body the class {@code unlimited-lives} for as long as games take no life. The style sheet then hides every
 * price in lives, and each is back the moment the time is up, even on a panel that is open.
 */
public final class UnlimitedLives {
    private static final String CLASS = "unlimited-lives";

    /** A price comes back this much early, so that a press which is on its way costs nothing that was not shown. */
    private static final int MARGIN_SECONDS = 2;

    /** A browser runs a timer of some weeks at once. */
    private static final int LONGEST_WAIT_SECONDS = 86_400;

    private final Element body;
    private final Timers timers;
    private final PlayerApi api;
    private final CallbackGuard known = new CallbackGuard();
    private boolean running;

    public UnlimitedLives(Element body, Timers timers, PlayerApi api) {
        this.body = body;
        this.timers = timers;
        this.api = api;
    }

    public void follow(Profile me) {
        int seconds = Objects.requireNonNullElse(me.unlimitedLivesFor(), 0) - MARGIN_SECONDS;
        set(seconds > 0);
        if (running) {
            timers.after(Math.min(seconds, LONGEST_WAIT_SECONDS), known.ifStillHere(this::checkAgain));
        }
    }

    /** Shows the prices until the server has answered. For a tab that wakes, whose timers may have stood still. */
    public void checkAgain() {
        if (running) {
            set(false);
            api.me(reply -> {});
        }
    }

    private void set(boolean newRunning) {
        known.leave();
        running = newRunning;
        body.setClass(CLASS, running);
    }
}
