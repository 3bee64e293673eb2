package dev.gemfall.rules.bot;

import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.level.MatchLevel;

/** Picks the move that does most for the goals right now, with the gems in sight. */
final class GreedyBot implements BoardBot {
    /** Following the chains of more moves than these hardly wins more games. */
    private static final int CANDIDATES = 3;

    private final TrialBoard mind;

    GreedyBot(MatchLevel level, EffortCounter work) {
        mind = new TrialBoard(level, work);
    }

    @Override
    public int choose(MatchState position, int[] moves, int count, int whim) {
        return mind.choose(position, moves, count, whim, CANDIDATES, move -> mind.gainInSight(position, move, whim));
    }
}
