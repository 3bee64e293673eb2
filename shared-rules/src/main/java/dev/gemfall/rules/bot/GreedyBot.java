package dev.gemfall.rules.bot;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.engine.Limit;
import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.engine.Resolver;
import dev.gemfall.rules.match.level.MatchLevel;
import org.jspecify.annotations.Nullable;

/** Picks the move that does most for the goals right now, trying each against a few imagined refills. */
public final class GreedyBot {
    private static final int IMAGINED_REFILLS = 3;

    private final MatchState trial;
    private final Resolver resolver;
    private final Appraisal appraisal;
    private final int[] moves = new int[Move.MOST];

    public GreedyBot(MatchLevel level) {
        trial = new MatchState(level);
        resolver = new Resolver(trial);
        appraisal = new Appraisal(level);
    }

    /** A legal input, as soon as the clock allows and always the same one for a position; null once the game is over. */
    public @Nullable MatchInput choose(MatchGame game) {
        int count = game.listMoves(moves);
        Limit limit = game.position().limit();
        if (count > 0 && limit.isUsedUp()) {
            // A rewind has brought back a board whose time has run out since.
            return new MatchInput.Command(MatchInput.Verb.WAIT, limit.readyAt());
        }
        int best = 0;
        double bestWorth = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            double worth = 0;
            for (int refill = 0; refill < IMAGINED_REFILLS; refill++) {
                resolver.imagine(game.position(), limit.swaps() * IMAGINED_REFILLS + refill);
                resolver.move(moves[i]);
                worth += appraisal.of(trial);
            }
            if (worth > bestWorth) {
                bestWorth = worth;
                best = moves[i];
            }
        }
        return count == 0 ? null : MatchInput.of(best, limit.isTimed() ? limit.readyAt() : Input.NO_TICK);
    }
}
