package dev.gemfall.client.game.screen.panel;

import dev.gemfall.client.shared.platform.JsonValue;

/** What the campaign has yet to teach a player, and so does not offer them. */
public record LockedBoosters(JsonValue me) {
    /** The number of the level that will teach it; 0 if the player knows it. */
    public int opensAt(String lesson) {
        return me.child("taughtLater").whole(lesson);
    }
}
