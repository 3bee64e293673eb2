package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.shared.platform.Storage;
import dev.gemfall.rules.tree.Numbers;
import java.util.Objects;

/** Counts the gardener's greetings, also across reloads, so that his lines take turns. */
record GreetingCounter(Storage storage) {
    private static final String KEY = "gemfall.greetings";

    int next() {
        int turn = Math.max(0, Numbers.parse(Objects.requireNonNullElse(storage.get(KEY), "0")));
        storage.put(KEY, String.valueOf(turn + 1));
        return turn;
    }
}
