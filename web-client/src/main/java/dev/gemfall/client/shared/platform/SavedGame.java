package dev.gemfall.client.shared.platform;

import dev.gemfall.rules.GameSpec;
import dev.gemfall.rules.game.Event;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Stakes;
import java.util.List;

/** Reads a game as the API gives it. */
public final class SavedGame {
    private SavedGame() {}

    /** The game before its first input, from its {@code level}, {@code config}, {@code sets} and {@code seed}. */
    public static Game start(JsonValue saved, Stakes stakes, List<Event> events) {
        return GameSpec.read(saved.tree()).open(stakes, events);
    }
}
