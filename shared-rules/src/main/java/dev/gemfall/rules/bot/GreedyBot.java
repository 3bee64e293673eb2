package dev.gemfall.rules.bot;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.engine.Resolver;
import dev.gemfall.rules.match.level.Goal;
import dev.gemfall.rules.match.level.Goals;
import dev.gemfall.rules.match.level.MatchLevel;
import org.jspecify.annotations.Nullable;

/** Picks the move that does most for the goals right now, trying each against a few imagined refills. */
public final class GreedyBot {
    private static final int IMAGINED_REFILLS = 3;
    private static final double WIN = 100;

    /** Score only breaks ties between moves that do as much for the goals. */
    private static final double WORTH_OF_A_POINT = 1e-6;

    private final Goals goals;
    private final MatchState trial;
    private final Resolver resolver;
    private final int[] moves = new int[Move.MOST];

    public GreedyBot(MatchLevel level) {
        goals = level.goals();
        trial = new MatchState(level);
        resolver = new Resolver(trial);
    }

    /** A legal input, always the same one for a position; null once the game is over. */
    public @Nullable MatchInput choose(MatchGame game) {
        int count = game.listMoves(moves);
        int best = 0;
        double bestWorth = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < count; i++) {
            double worth = worth(game.position(), moves[i]);
            if (worth > bestWorth) {
                bestWorth = worth;
                best = moves[i];
            }
        }
        return count == 0 ? null : MatchInput.of(best, Input.NO_TICK);
    }

    private double worth(MatchState position, int move) {
        double worth = 0;
        for (int refill = 0; refill < IMAGINED_REFILLS; refill++) {
            resolver.imagine(position, position.swaps() * IMAGINED_REFILLS + refill);
            resolver.swap(Move.from(move), Move.to(move));
            worth += progressSince(position);
        }
        return worth;
    }

    private double progressSince(MatchState before) {
        double progress = (trial.score() - before.score()) * WORTH_OF_A_POINT;
        for (Goal goal : goals.collect()) {
            progress += (double) (before.left(goal) - trial.left(goal)) / goal.amount();
        }
        if (before.score() < goals.targetScore()) {
            progress += (double) (trial.score() - before.score()) / goals.targetScore();
        }
        return progress + (trial.status() == Status.WON ? WIN : 0);
    }
}
