package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.shared.platform.Storage;
import org.jspecify.annotations.Nullable;

/** The item that a guest was about to pay for when they left to keep their progress. It outlasts the reload after that. */
record InterruptedPurchase(Storage storage) {
    private static final String KEY = "interrupted-purchase";

    void note(String item) {
        storage.put(KEY, item);
    }

    /** Gives the item's id, or null, and forgets it. */
    @Nullable
    String take() {
        String item = storage.get(KEY);
        storage.remove(KEY);
        return item;
    }
}
