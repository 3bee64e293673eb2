package dev.gemfall.client.game.shell;

import dev.gemfall.client.shared.platform.Storage;
import dev.gemfall.client.shared.platform.Tab;

/**
 * Forgets a visit to a sign-in provider if the tab comes back without the answer, as by Back. Otherwise the next person
 * at the device could go Forward and finish it.
 */
public final class AbandonedSignIn {
    /** Begins the keys under which the tab keeps the visit. */
    public static final String KEY = "gemfall.provider.";

    private AbandonedSignIn() {}

    /** {@code first} is the route at which the page has loaded. */
    public static void watch(Tab tab, Route first) {
        if (!first.screen().equals(Route.SIGNED_IN.screen()) || first.id().isEmpty()) {
            forget(tab.storage());
        }
        tab.onRestored(() -> forget(tab.storage()));
    }

    private static void forget(Storage storage) {
        for (String key : storage.keys()) {
            if (key.startsWith(KEY)) {
                storage.remove(key);
            }
        }
    }
}
