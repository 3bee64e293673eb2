package dev.gemfall.rules.bot;

import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.level.MatchLevel;

/** Tries the greedy bot's best few moves against made-up refills, and adds to each the best move that could follow. */
final class LookaheadBot implements BoardBot {
    private static final int CANDIDATES = 5;
    private static final int REFILLS = 3;

    /** A gain now is sure, and one a move later is not. */
    private static final double LATER = 0.8;

    private final Imagination first;
    private final Imagination second;
    private final double[] gains = new double[Move.MOST];
    private final int[] nextMoves = new int[Move.MOST];
    private final double[] nextGains = new double[Move.MOST];

    LookaheadBot(MatchLevel level, Work work) {
        first = new Imagination(level, work);
        second = new Imagination(level, work);
    }

    @Override
    public int choose(MatchState position, int[] moves, int count, int whim) {
        int candidate = first.weigh(position, moves, count, whim, gains);
        int best = candidate;
        double bestPromise = Double.NEGATIVE_INFINITY;
        for (int tried = 0; tried < Math.min(CANDIDATES, count); tried++) {
            double promise = promise(position, moves[candidate], whim);
            if (promise > bestPromise) {
                bestPromise = promise;
                best = candidate;
            }
            gains[candidate] = Double.NEGATIVE_INFINITY;
            for (int i = 0; i < count; i++) {
                candidate = gains[i] > gains[candidate] ? i : candidate;
            }
        }
        return moves[best];
    }

    private double promise(MatchState position, int move, int whim) {
        double promise = 0;
        for (int refill = 0; refill < REFILLS; refill++) {
            promise += first.suppose(position, move, whim + refill);
            int count = first.listNextMoves(nextMoves);
            if (count > 0) {
                promise += LATER * nextGains[second.weigh(first.outcome(), nextMoves, count, ~whim + refill, nextGains)];
            }
        }
        return promise;
    }
}
