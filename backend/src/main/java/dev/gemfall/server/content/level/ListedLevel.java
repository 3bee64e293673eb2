package dev.gemfall.server.content.level;

import java.util.Objects;

/** A level as players meet it: at its position in the order of play, and with its number among those of its mode. */
public record ListedLevel(String id, String mode, int position, int number, long revisionId, LevelOutline outline) {
    /** Its id stands in for a name that it lacks. */
    public String name() {
        return Objects.requireNonNullElse(outline.name(), id);
    }
}
