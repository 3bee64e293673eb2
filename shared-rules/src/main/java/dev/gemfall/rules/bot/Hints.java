package dev.gemfall.rules.bot;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.mode.Mode;
import org.jspecify.annotations.Nullable;

/** Suggests what to do next in a game of any mode. */
public final class Hints {
    private Hints() {}

    /** A legal input, always the same one for a position; null once the game is over. */
    public static @Nullable Input next(Game game) {
        return Mode.named(game.mode()).hint(game);
    }
}
