package dev.gemfall.client.game.sync;

import dev.gemfall.client.shared.platform.JsonValue;
import java.util.List;

/**
 * A game as this device last knew it.
 *
 * @param stored the game as the server had it when it was opened
 * @param level its level then, with the player's progress
 * @param me the player then
 * @param later the inputs made since, sent or not
 * @param settled whether it is over, and the server has all of it
 */
public record OfflineGame(JsonValue stored, JsonValue level, JsonValue me, List<Object> later, boolean settled) {
    public String id() {
        return stored.text("id");
    }
}
