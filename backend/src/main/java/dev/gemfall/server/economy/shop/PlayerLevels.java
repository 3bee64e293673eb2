package dev.gemfall.server.economy.shop;

import dev.gemfall.rules.tree.FieldReader;
import java.util.Map;
import java.util.UUID;

/** Tells how far a player has come. An interface, because the levels are in an area above the shop. */
public interface PlayerLevels {
    /** The number of the board's level that the player is at; one past the last if they have won that. */
    int levelOf(UUID player);

    /** Each lesson of the board, with the number of the level by which every player has been taught it. */
    Map<String, Integer> lessonLevels();

    /** Reads from which level on a player sees an item or an event. */
    static int readFromLevel(FieldReader fields) {
        return fields.whole("fromLevel", 1, 1, 100_000);
    }
}
