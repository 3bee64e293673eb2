package dev.gemfall.rules.bot;

import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.level.MatchLevel;

/** Picks the move that does most for the goals right now, with the gems in sight. */
final class GreedyBot implements BoardBot {
    private final Imagination imagination;
    private final double[] gains = new double[Move.MOST];

    GreedyBot(MatchLevel level, Work work) {
        imagination = new Imagination(level, work);
    }

    @Override
    public int choose(MatchState position, int[] moves, int count, int whim) {
        return moves[imagination.weigh(position, moves, count, whim, gains)];
    }
}
