package dev.gemfall.client.game.mode;

import dev.gemfall.client.game.shell.CurrentMode;
import java.util.List;

/** The list of modes, and the one that the player is in. */
public record GameModes(List<GameMode> all, CurrentMode currentMode) {
    /** The first stands in for one that only a newer release knows. */
    public GameMode named(String name) {
        for (GameMode mode : all) {
            if (mode.name().equals(name)) {
                return mode;
            }
        }
        return all.get(0);
    }

    public GameMode current() {
        return named(currentMode.name());
    }

    public GameMode select(String name) {
        currentMode.set(name);
        return current();
    }
}
