package dev.gemfall.client.game.mode;

import dev.gemfall.client.game.shell.CurrentMode;
import dev.gemfall.client.shared.util.Lists;
import java.util.List;
import java.util.Objects;

/** The list of modes, and the one that the player is in. */
public record GameModes(List<GameMode> all, CurrentMode currentMode) {
    /** The first stands in for one that only a newer release knows. */
    public GameMode named(String name) {
        return Objects.requireNonNullElse(Lists.first(all, mode -> mode.name().equals(name)), all.get(0));
    }

    public GameMode current() {
        return named(currentMode.name());
    }

    public GameMode select(String name) {
        currentMode.set(name);
        return current();
    }
}
