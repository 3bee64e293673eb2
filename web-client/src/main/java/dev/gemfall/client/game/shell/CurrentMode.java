package dev.gemfall.client.game.shell;

import dev.gemfall.client.shared.platform.Storage;
import dev.gemfall.rules.match.level.MatchLevel;
import java.util.Objects;

/** The name of the mode that the player was in last. */
public final class CurrentMode {
    private static final String KEY = "gemfall.mode";

    private final Storage storage;
    private String name;

    public CurrentMode(Storage storage) {
        this.storage = storage;
        name = Objects.requireNonNullElse(storage.get(KEY), MatchLevel.MODE);
    }

    public String name() {
        return name;
    }

    public void set(String newName) {
        name = newName;
        storage.put(KEY, name);
    }
}
