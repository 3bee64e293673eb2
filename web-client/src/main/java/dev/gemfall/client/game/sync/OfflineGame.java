package dev.gemfall.client.game.sync;

import dev.gemfall.client.shared.api.model.GameView;
import dev.gemfall.client.shared.api.model.LevelDetail;
import dev.gemfall.client.shared.api.model.Profile;
import java.util.List;

/**
 * A game as this device last knew it.
 *
 * @param stored the game as the server had it when it was opened
 * @param level its level then, with the player's progress
 * @param me the player then
 * @param later the inputs played since, sent or not
 * @param settled whether it is over, and the server has all of it
 */
public record OfflineGame(GameView stored, LevelDetail level, Profile me, List<Object> later, boolean settled) {
    public String id() {
        return stored.id();
    }
}
