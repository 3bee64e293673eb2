package dev.gemfall.client;

import dev.gemfall.client.platform.Doc;
import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import java.util.ArrayList;
import java.util.List;

/** Behind {@code gemfall.replay}, which lets anybody check that this very build plays a game as the server does. */
final class HashTrace {
    private HashTrace() {}

    /** For {@code {level, config, sets, seed, inputs}}: the hash at the start and after each input, or the code that refused it. */
    static List<String> of(Doc replay) {
        Game game = Replay.of(
                Levels.read(replay.raw("level")).with(new Kit(replay.raw("config"), replay.values("sets"))),
                replay.whole("seed"),
                Stakes.PRACTICE,
                List.of());
        List<String> trace = new ArrayList<>(List.of(game.hash()));
        for (Object input : replay.values("inputs")) {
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
