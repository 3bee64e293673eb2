package dev.gemfall.rules.bot.strategy;

import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.level.MatchLevel;

/** Tries the most promising moves against made-up refills, and adds to each the best move that could follow it. */
final class LookaheadBot implements BoardBot {
    private static final int CANDIDATES = TrialBoard.MOST_CLOSER_LOOKS;
    private static final int REFILLS = 3;

    /** A gain now is sure, and one a move later is not. */
    private static final double LATER = 0.8;

    private final TrialBoard thisMove;
    private final TrialBoard nextMove;
    private final int[] nextMoves = new int[Move.MOST];

    LookaheadBot(MatchLevel level, EffortCounter effort) {
        thisMove = new TrialBoard(level, effort);
        nextMove = new TrialBoard(level, effort);
    }

    @Override
    public int choose(MatchState position, int[] moves, int count, int whim) {
        return thisMove.choose(position, moves, count, whim, CANDIDATES, move -> promise(position, move, whim));
    }

    private double promise(MatchState position, int move, int whim) {
        double promise = 0;
        for (int refill = 0; refill < REFILLS; refill++) {
            promise += thisMove.gainWithRefills(position, move, whim + refill);
            int count = thisMove.listNextMoves(nextMoves);
            if (count > 0) {
                promise += LATER * nextMove.glance(thisMove.outcome(), nextMoves, count, ~whim + refill);
            }
        }
        return promise;
    }
}
