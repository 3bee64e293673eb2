package dev.gemfall.rules.bot;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.pool.PoolGame;
import org.jspecify.annotations.Nullable;

/** Suggests what to do next in a game of any mode. */
public final class Hints {
    private Hints() {}

    /** A legal input, or null once the game is over. */
    public static @Nullable Input next(Game game) {
        if (game instanceof PoolGame pool) {
            return PoolBot.next(pool);
        }
        return game instanceof MatchGame match ? new GreedyBot(match.level()).choose(match) : null;
    }
}
