package dev.gemfall.rules.bot;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.engine.Limit;
import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.Bonus;
import dev.gemfall.rules.match.kind.Gem;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Sight;
import dev.gemfall.rules.match.kind.Trait;
import dev.gemfall.rules.match.level.Counters;
import dev.gemfall.rules.match.level.Goal;
import dev.gemfall.rules.match.level.Goals;
import dev.gemfall.rules.match.level.MatchLevel;

/** How good a position is, in units of about one gem that a goal needs. The weights are rules of thumb. */
final class Appraisal {
    private static final double WIN = 10_000;
    private static final double THING_FOR_A_GOAL = 3;
    private static final double KEEPSAKE_FOR_A_GOAL = 40;
    private static final double ROW_OF_DESCENT = 2;
    private static final double LAYER_IN_THE_WAY_OF_A_GOAL = 1.5;
    private static final double ANY_LAYER = 0.4;
    private static final double BONUS_IN_HAND = 3;
    private static final double SPARE_MOVE = 2;

    /** For the score of one gem: much if the score is a goal, and otherwise enough to break ties. */
    private static final double SCORE_THAT_IS_NEEDED = 0.5;

    private static final double OTHER_SCORE = 0.001;

    private final MatchLevel level;
    private final CellSet targets = new CellSet();

    Appraisal(MatchLevel level) {
        this.level = level;
    }

    double of(MatchState state) {
        Goals goals = level.goals();
        double perGem = Math.max(1, level.rules().points());
        double worth =
                (Math.min(state.score(), goals.targetScore()) * SCORE_THAT_IS_NEEDED + state.score() * OTHER_SCORE)
                        / perGem;
        if (state.status() == Status.WON) {
            return WIN + worth;
        }
        for (int i = 0; i < goals.collect().size(); i++) {
            worth -= state.left(goals.collect().get(i))
                    * worthOfOne(goals.collect().get(i));
        }
        Limit limit = state.limit();
        worth += SPARE_MOVE * (limit.isTimed() ? limit.deadline() / (2.0 * Input.TICKS_PER_SECOND) : limit.movesLeft());
        return worth + ofBoard(state);
    }

    private static double worthOfOne(Goal goal) {
        if (goal.isGem()) {
            return 1;
        }
        return Counters.kinds(goal.counter()).get(0).has(Trait.LEAVES) ? KEEPSAKE_FOR_A_GOAL : THING_FOR_A_GOAL;
    }

    private double ofBoard(MatchState state) {
        Sight board = state.sight();
        targets.clear();
        state.addTargets(targets);
        double worth = 0;
        for (int i = 0; i < board.grid().cellCount(); i++) {
            int cell = board.grid().cell(i);
            Kind piece = board.isCorner(Layer.PIECE, cell) ? board.kindAt(Layer.PIECE, cell) : null;
            int layers = layers(board, Layer.COVER, cell)
                    + layers(board, Layer.HOLD, cell)
                    + layers(board, Layer.FLOOR, cell);
            if (piece instanceof Bonus) {
                worth += BONUS_IN_HAND;
            } else if (piece != null && piece.has(Trait.LEAVES)) {
                worth += ROW_OF_DESCENT * Cell.row(cell);
            } else if (piece != null && !(piece instanceof Gem)) {
                layers += layers(board, Layer.PIECE, cell);
            }
            worth -= layers * (targets.contains(cell) ? LAYER_IN_THE_WAY_OF_A_GOAL : ANY_LAYER);
        }
        return worth;
    }

    private static int layers(Sight board, Layer layer, int cell) {
        Kind kind = board.kindAt(layer, cell);
        return kind == null || kind.has(Trait.IMMUNE) ? 0 : kind.layers(board.state(layer, cell));
    }
}
