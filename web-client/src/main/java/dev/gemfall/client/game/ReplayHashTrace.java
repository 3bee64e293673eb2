package dev.gemfall.client.game;

import dev.gemfall.client.shared.api.model.GameView;
import dev.gemfall.rules.GameSpec;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Stakes;
import java.util.ArrayList;
import java.util.List;

/** Behind {@code gemfall.replay}, which lets anybody check that this very build plays a game as the server does. */
final class ReplayHashTrace {
    private ReplayHashTrace() {}

    /** For {@code {level, config, sets, seed, inputs}}: the hash at the start and after each input, or the code that refused it. */
    static List<String> of(GameView replay) {
        Game game = GameSpec.read(replay.json().tree()).open(Stakes.PRACTICE);
        List<String> trace = new ArrayList<>(List.of(game.hash()));
        for (Object input : replay.inputsAsTrees()) {
            try {
                game.play(game.readInput(input));
                trace.add(game.hash());
            } catch (Refusal refusal) {
                trace.add(refusal.reason().code());
            }
        }
        return trace;
    }
}
