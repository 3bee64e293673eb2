package dev.gemfall.rules.bot;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.engine.Resolver;
import dev.gemfall.rules.match.level.MatchLevel;

/** A board in a bot's mind, on which it tries moves. Whatever chance decides there comes from the bot's own seed. */
final class Imagination {
    private final MatchState trial;
    private final Resolver resolver;
    private final Appraisal appraisal;

    Imagination(MatchLevel level, Work work) {
        trial = new MatchState(level);
        resolver = new Resolver(trial);
        appraisal = new Appraisal(level, trial, work);
        resolver.reportTo(appraisal);
    }

    /** Writes what each move gains with the gems in sight, and gives the index of the best. */
    int weigh(MatchState position, int[] moves, int count, int seed, double[] gains) {
        appraisal.study(position);
        // Starting anywhere leaves ties to chance.
        int best = new Rng(seed).below(count);
        for (int tried = 0, i = best; tried < count; tried++, i = i + 1 == count ? 0 : i + 1) {
            resolver.imagineWithoutRefills(position, seed);
            gains[i] = gainOf(moves[i]);
            best = gains[i] > gains[best] ? i : best;
        }
        return best;
    }

    /** What a move in the position last weighed gains with made-up refills. It leads to {@link #outcome}. */
    double suppose(MatchState position, int move, int seed) {
        resolver.imagine(position, seed);
        return gainOf(move);
    }

    MatchState outcome() {
        return trial;
    }

    /** Lists the moves in the {@link #outcome}; none if it is a win. */
    int listNextMoves(int[] moves) {
        return appraisal.wins() ? 0 : resolver.listMoves(moves);
    }

    private double gainOf(int move) {
        appraisal.beginMove();
        resolver.tryOut(move);
        return appraisal.gain();
    }
}
