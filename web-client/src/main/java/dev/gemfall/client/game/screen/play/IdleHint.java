package dev.gemfall.client.game.screen.play;

import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.skin.OnOffPreference;
import java.util.function.BooleanSupplier;

/** Shows a move to a player who has done nothing for a while, once, unless they have switched that off. */
public final class IdleHint {
    static final double SECONDS = 7;

    private final Platform platform;
    private final BooleanSupplier mayShow;
    private final Runnable show;
    private int restarts;

    /** {@code mayShow} is asked when the time has come. */
    public IdleHint(Platform platform, BooleanSupplier mayShow, Runnable show) {
        this.platform = platform;
        this.mayShow = mayShow;
        this.show = show;
    }

    /** Starts the wait again. */
    public void restart() {
        int mine = ++restarts;
        platform.timers().after(SECONDS, () -> {
            if (mine == restarts && OnOffPreference.HINTS.isOn(platform.storage()) && mayShow.getAsBoolean()) {
                show.run();
            }
        });
    }

    public void stop() {
        restarts++;
    }
}
