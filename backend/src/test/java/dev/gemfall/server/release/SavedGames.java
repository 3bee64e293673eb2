package dev.gemfall.server.release;

import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.server.testing.RemoteGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Plays games in this process, from the fields that the API shows. */
final class SavedGames {
    private SavedGames() {}

    static Game replay(JsonNode saved) {
        Game game = new RemoteGame(null, saved).local();
        saved.path("inputs")
                .forEach(input -> game.play(game.readInput(JsonMapper.shared().treeToValue(input, Object.class))));
        return game;
    }

    /** By way of text, so that its numbers have the types of those in an answer. */
    static JsonNode stateOf(Game game) {
        return JsonMapper.shared().readTree(JsonMapper.shared().writeValueAsString(game.state()));
    }

    /** Follows hints until the game is decided, or for so many inputs, and gives those. */
    static List<Map<String, Object>> playOn(Game game, int most) {
        List<Map<String, Object>> inputs = new ArrayList<>();
        for (Input hint; inputs.size() < most && (hint = Hints.next(game)) != null; game.play(hint)) {
            inputs.add(hint.toTree());
        }
        return inputs;
    }
}
