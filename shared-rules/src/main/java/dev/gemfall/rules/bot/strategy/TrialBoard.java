package dev.gemfall.rules.bot.strategy;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.engine.MoveResolver;
import dev.gemfall.rules.match.engine.SwapPreview;
import dev.gemfall.rules.match.level.MatchLevel;
import java.util.function.IntToDoubleFunction;

/** A board in a bot's mind, on which it tries moves. Whatever chance decides there comes from the bot's own seed. */
final class TrialBoard {
    static final int MOST_CLOSER_LOOKS = 5;

    private final MatchState trial;
    private final EffortCounter.Meter meter;
    private final MoveResolver resolver;
    private final MoveScorer scorer;
    private final SwapPreview preview;

    /** What each move of the last glance gains. */
    private final double[] gains = new double[Move.MOST];

    /** The indexes of the best of them, and room for one more. */
    private final int[] ranking = new int[MOST_CLOSER_LOOKS + 1];

    TrialBoard(MatchLevel level, EffortCounter effort) {
        trial = new MatchState(level);
        resolver = new MoveResolver(trial);
        scorer = new MoveScorer(level);
        preview = new SwapPreview(level, scorer);
        meter = effort.meter(trial);
        resolver.reportTo(scorer);
    }

    /** Glances at every move, and gives the one of the best few for which a closer look gives the most. */
    int choose(MatchState position, int[] moves, int count, int seed, int few, IntToDoubleFunction closerLook) {
        glance(position, moves, count, seed);
        int firstInTies = new Rng(seed).below(count);
        int best = moves[firstInTies];
        double bestGain = Double.NEGATIVE_INFINITY;
        rank(count, firstInTies, few);
        for (int place = 0; place < Math.min(few, count); place++) {
            int move = moves[ranking[place]];
            double gain = closerLook.applyAsDouble(move);
            if (gain > bestGain) {
                bestGain = gain;
                best = move;
            }
        }
        return best;
    }

    /** The most that any of the moves gains before anything falls. */
    double glance(MatchState position, int[] moves, int count, int seed) {
        scorer.study(position);
        preview.study(position);
        double most = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            gains[i] = gainAtAGlance(position, moves[i], seed);
            most = gains[i] > most ? gains[i] : most;
        }
        return most;
    }

    /** A closer look: what a move and its chain gain with the gems in sight. */
    double gainInSight(MatchState position, int move, int seed) {
        resolver.imagineWithoutRefills(position, seed);
        return tryOut(move);
    }

    /** A closer look: what a move and its chain gain with made-up refills. */
    double gainWithRefills(MatchState position, int move, int seed) {
        resolver.imagine(position, seed);
        return tryOut(move);
    }

    /** The position after the last closer look. */
    MatchState outcome() {
        return trial;
    }

    /** Lists the moves in the {@link #outcome}; none if it is a win. */
    int listNextMoves(int[] moves) {
        return scorer.wins() ? 0 : resolver.listMoves(moves);
    }

    private double gainAtAGlance(MatchState position, int move, int seed) {
        scorer.beginMove();
        int changes = preview.tell(position, move);
        if (changes == SwapPreview.NOT_PLAIN) {
            resolver.imagineWithoutRefills(position, seed);
            resolver.glanceAt(move);
            meter.countMove();
        } else {
            meter.countPreview(changes);
        }
        return scorer.gain();
    }

    private double tryOut(int move) {
        scorer.beginMove();
        resolver.tryOut(move);
        meter.countMove();
        return scorer.gain();
    }

    /** Puts the best few of the last glance in order. Among equals, the order goes round from one of them. */
    private void rank(int count, int firstInTies, int few) {
        for (int seen = 0; seen < count; seen++) {
            int index = firstInTies + seen - (firstInTies + seen < count ? 0 : count);
            int place = Math.min(seen, few);
            for (; place > 0 && gains[index] > gains[ranking[place - 1]]; place--) {
                ranking[place] = ranking[place - 1];
            }
            ranking[place] = index;
        }
    }
}
