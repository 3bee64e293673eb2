package dev.gemfall.rules.bot;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.engine.MoveOrTimeLimit;
import dev.gemfall.rules.pool.PoolGame;
import org.jspecify.annotations.Nullable;

/** Suggests what to do next in a game of any mode. */
public final class Hints {
    private Hints() {}

    /** A legal input, always the same one for a position; null once the game is over. */
    public static @Nullable Input next(Game game) {
        if (game instanceof PoolGame pool) {
            return PoolBot.next(pool);
        }
        return game instanceof MatchGame match ? onBoard(match) : null;
    }

    /** The greedy bot's move, as soon as the clock allows. */
    private static @Nullable MatchInput onBoard(MatchGame game) {
        int[] moves = new int[Move.MOST];
        int count = game.listMoves(moves);
        MoveOrTimeLimit limit = game.position().limit();
        if (count == 0) {
            return null;
        }
        if (limit.isUsedUp()) {
            // A rewind has brought back a board whose time has run out since.
            return new MatchInput.Command(MatchInput.Verb.WAIT, limit.readyAt());
        }
        int move =
                new GreedyBot(game.level(), new EffortCounter()).choose(game.position(), moves, count, ~limit.swaps());
        return MatchInput.of(move, limit.isTimed() ? limit.readyAt() : Input.NO_TICK);
    }
}
