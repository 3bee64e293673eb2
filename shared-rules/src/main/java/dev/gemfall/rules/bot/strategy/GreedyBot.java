package dev.gemfall.rules.bot.strategy;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.engine.MoveOrTimeLimit;
import dev.gemfall.rules.match.level.MatchLevel;
import org.jspecify.annotations.Nullable;

/** Picks the move that does most for the goals right now, with the gems in sight. */
public final class GreedyBot implements BoardBot {
    /** Following the chains of more moves than these hardly wins more games. */
    private static final int CANDIDATES = 3;

    private final TrialBoard mind;

    GreedyBot(MatchLevel level, EffortCounter effort) {
        mind = new TrialBoard(level, effort);
    }

    /** The bot's move, as soon as the clock allows; null if there is none. */
    public static @Nullable MatchInput next(MatchGame game) {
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

    @Override
    public int choose(MatchState position, int[] moves, int count, int whim) {
        return mind.choose(position, moves, count, whim, CANDIDATES, move -> mind.gainInSight(position, move, whim));
    }
}
