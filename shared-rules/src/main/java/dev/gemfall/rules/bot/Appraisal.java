package dev.gemfall.rules.bot;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.Thing;
import dev.gemfall.rules.match.engine.MatchListener;
import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.Bonus;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.Layer;
import dev.gemfall.rules.match.kind.Trait;
import dev.gemfall.rules.match.level.Counters;
import dev.gemfall.rules.match.level.Goal;
import dev.gemfall.rules.match.level.MatchLevel;
import org.jspecify.annotations.Nullable;

/**
 * Listens to a move that is tried out, and adds up what it gains, in units of about one gem that a goal needs. That
 * is far cheaper than looking over the board afterwards. The weights are rules of thumb.
 */
final class Appraisal implements MatchListener {
    private static final double WIN = 10_000;
    private static final double THING_FOR_A_GOAL = 3;
    private static final double KEEPSAKE_FOR_A_GOAL = 40;
    private static final double ROW_OF_DESCENT = 2;
    private static final double LAYER_IN_THE_WAY_OF_A_GOAL = 1.5;
    private static final double ANY_LAYER = 0.4;
    private static final double LINE = 3;
    private static final double CROSS = 3;
    private static final double SQUARE = 3;
    private static final double FIVE = 3;
    private static final double ANY_GEM = 0.001;
    private static final double SPARE_MOVE = 2;
    private static final double SCORE_THAT_IS_NEEDED = 0.5;

    private static final int STEPS_TO_SET_UP = 20;

    private final MatchLevel level;
    private final MatchState trial;
    private final Work work;
    private final CellSet targets = new CellSet();

    /** By counter. */
    private final double[] worthOfOne = new double[Counters.COUNT];

    private final int[] neededBefore = new int[Counters.COUNT];
    private final int[] needed = new int[Counters.COUNT];
    private int goalsOpenBefore;
    private int goalsOpen;
    private int scoreBefore;
    private double gain;

    /** {@code trial} is the state in which the moves are tried out. */
    Appraisal(MatchLevel level, MatchState trial, Work work) {
        this.level = level;
        this.trial = trial;
        this.work = work;
        for (Goal goal : level.goals().collect()) {
            worthOfOne[goal.counter()] = worthOfOne(goal);
        }
    }

    /** Notes what the goals lack in the position from which the next moves are tried. */
    void study(MatchState position) {
        targets.clear();
        position.addTargets(targets);
        scoreBefore = position.score();
        goalsOpenBefore = 0;
        for (Goal goal : level.goals().collect()) {
            neededBefore[goal.counter()] = position.left(goal);
            goalsOpenBefore += neededBefore[goal.counter()] > 0 ? 1 : 0;
        }
    }

    void beginMove() {
        System.arraycopy(neededBefore, 0, needed, 0, needed.length);
        goalsOpen = goalsOpenBefore;
        gain = 0;
        work.add(STEPS_TO_SET_UP);
    }

    boolean wins() {
        return goalsOpen == 0 && level.goals().any() && trial.score() >= level.goals().targetScore();
    }

    double gain() {
        int target = level.goals().targetScore();
        int neededScore = Math.min(trial.score(), target) - Math.min(scoreBefore, target);
        double ofScore = neededScore * SCORE_THAT_IS_NEEDED + (trial.score() - scoreBefore) * ANY_GEM;
        return gain + ofScore / Math.max(1, level.rules().points()) + (wins() ? WIN : 0);
    }

    @Override
    public void counted(int cell, int counter) {
        if (needed[counter] > 0) {
            gain += worthOfOne[counter];
            goalsOpen -= --needed[counter] == 0 ? 1 : 0;
        }
    }

    @Override
    public void changed(int cell, Layer layer, int was, int now) {
        work.add(1);
        gain += worth(cell, now) - worth(cell, was);
    }

    @Override
    public void granted(int cell, int amount) {
        gain += SPARE_MOVE * (trial.limit().isTimed() ? amount / 2.0 : amount);
    }

    @Override
    public void swapped(int from, int to) {
        descended(trial.sight().kindAt(Layer.PIECE, to), from, to);
        descended(trial.sight().kindAt(Layer.PIECE, from), to, from);
    }

    @Override
    public void fell(int beat, int from, int to, Board board) {
        work.add(1);
        int piece = board.piece(to);
        if (from != Cell.NONE && !Thing.isGem(piece) && Thing.part(piece) == 0) {
            // A fall through a teleport may end higher up, and is a step on the way all the same.
            gain += Thing.has(piece, Trait.LEAVES) ? ROW_OF_DESCENT : 0;
        }
    }

    private void descended(@Nullable Kind piece, int from, int to) {
        if (piece != null && piece.has(Trait.LEAVES)) {
            gain += ROW_OF_DESCENT * (Cell.row(to) - Cell.row(from));
        }
    }

    /** Of having this thing on the board. */
    private double worth(int cell, int thing) {
        if (thing == Thing.NONE || Thing.isGem(thing) || thing == Thing.UNKNOWN_GEM || Thing.part(thing) != 0) {
            return 0;
        }
        Kind kind = Thing.kind(thing);
        if (kind instanceof Bonus bonus) {
            return switch (bonus.shape()) {
                case FIVE_IN_LINE -> FIVE;
                case CROSS -> CROSS;
                case FOUR_IN_A_ROW, FOUR_IN_A_COLUMN -> LINE;
                case SQUARE -> SQUARE;
            };
        }
        int layers = kind.has(Trait.IMMUNE) ? 0 : kind.layers(Thing.state(thing));
        return -layers * (targets.contains(cell) ? LAYER_IN_THE_WAY_OF_A_GOAL : ANY_LAYER);
    }

    private static double worthOfOne(Goal goal) {
        if (goal.isGem()) {
            return 1;
        }
        return Counters.kinds(goal.counter()).get(0).has(Trait.LEAVES) ? KEEPSAKE_FOR_A_GOAL : THING_FOR_A_GOAL;
    }
}
