package dev.gemfall.client.game.shell;

import dev.gemfall.client.shared.platform.OfflineInstallation;
import dev.gemfall.client.shared.platform.Platform;
import dev.gemfall.client.shared.platform.Storage;
import dev.gemfall.client.shared.platform.Timers;

/** Decides when the client is copied for offline use, and when a tab moves to a new release. */
public final class ClientUpdates {
    /** Carries the news across the reload. */
    private static final String KEY = "gemfall.updated";

    /** A lost connection may cut the copying short, so it is asked for again. Once it is done, asking costs nothing. */
    private static final double SECONDS_BETWEEN_TRIES = 30;

    private final OfflineInstallation installation;
    private final Timers timers;
    private final Storage storage;
    private final Runnable reload;
    private double nextTry;
    private boolean atRest;
    private boolean replaced;

    public ClientUpdates(OfflineInstallation installation, Platform platform, Runnable reload) {
        this.installation = installation;
        timers = platform.timers();
        storage = platform.storage();
        this.reload = reload;
    }

    /** {@code announce} runs if this page was loaded for a new release. */
    public void start(Runnable announce) {
        if (storage.get(KEY) != null) {
            storage.remove(KEY);
            announce.run();
        }
        installation.onInstalled(this::keep);
        installation.onReplaced(() -> {
            replaced = true;
            reloadIfDue();
        });
    }

    /** Call this once the player plays, so that the copying takes nothing from the first load. */
    public void keep() {
        if (timers.now() >= nextTry) {
            nextTry = timers.now() + SECONDS_BETWEEN_TRIES;
            installation.keep();
        }
    }

    /** A tab is at rest while reloading it would cost its player nothing. */
    public void setAtRest(boolean newAtRest) {
        atRest = newAtRest;
        installation.setAtRest(atRest);
        if (atRest && !replaced) {
            installation.update();
        }
        reloadIfDue();
    }

    private void reloadIfDue() {
        if (replaced && atRest) {
            storage.put(KEY, "yes");
            reload.run();
        }
    }
}
