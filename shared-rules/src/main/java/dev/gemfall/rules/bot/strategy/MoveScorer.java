package dev.gemfall.rules.bot.strategy;

import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.engine.MatchListener;
import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.BoardQueries;
import dev.gemfall.rules.match.kind.Bonus;
import dev.gemfall.rules.match.kind.CellLayer;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.kind.KindTrait;
import dev.gemfall.rules.match.kind.MatchShape;
import dev.gemfall.rules.match.level.CounterIndex;
import dev.gemfall.rules.match.level.Goal;
import dev.gemfall.rules.match.level.MatchLevel;

/**
 * Listens to a move that is tried out, and adds up what it gains, in units of about one gem that a goal needs. That is
 * far cheaper than looking over the board afterwards. The weights are rules of thumb, tried on the starter levels.
 */
final class MoveScorer implements MatchListener {
    private static final double WIN = 10_000;
    private static final double THING_FOR_A_GOAL = 3;
    private static final double KEEPSAKE_FOR_A_GOAL = 40;
    private static final double GAP_UNDER_A_KEEPSAKE = 3;
    private static final double LAYER_IN_THE_WAY_OF_A_GOAL = 3;
    private static final double ANY_LAYER = 0.4;
    private static final double SPARE_MOVE = 2;
    private static final double NEW_BONUS = 3;
    private static final double NEW_BONUS_OF_FIVE = 12;

    /** Firing a bonus costs only this share of its worth, or the bot would hoard them. */
    private static final double SHARE_LOST_BY_FIRING = 0.15;

    /** For each row above a gap: the more that falls, the likelier a chain. */
    private static final double ROW_STIRRED = 0.02;

    /** For the score of one gem: much if the score is a goal, and otherwise little. */
    private static final double SCORE_THAT_IS_NEEDED = 0.5;

    private static final double OTHER_SCORE = 0.03;

    private final MatchLevel level;
    private final int targetScore;
    private final boolean hasGoals;
    private final CellSet targets = new CellSet();
    private final CellSet keepsakes = new CellSet();
    private final CellSet underKeepsakes = new CellSet();

    // By counter.
    private final double[] worthOfOne = new double[CounterIndex.COUNT];
    private final int[] neededBefore = new int[CounterIndex.COUNT];
    private final int[] needed = new int[CounterIndex.COUNT];

    private int goalsOpenBefore;
    private int goalsOpen;
    private int scoreBefore;
    private int score;
    private double gain;

    MoveScorer(MatchLevel level) {
        this.level = level;
        targetScore = level.goals().targetScore();
        hasGoals = level.goals().any();
        for (Goal goal : level.goals().collect()) {
            worthOfOne[goal.counter()] = worthOfOne(goal);
        }
    }

    /** Notes what the goals lack in the position from which the next moves are tried. */
    void study(MatchState position) {
        targets.clear();
        position.addTargets(targets);
        underKeepsakes.clear();
        for (Kind kind : level.kinds()) {
            if (kind.has(KindTrait.LEAVES)) {
                addCellsUnder(kind, position.sight());
            }
        }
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
        score = scoreBefore;
        gain = 0;
    }

    boolean wins() {
        return goalsOpen == 0 && hasGoals && score >= targetScore;
    }

    double gain() {
        int neededScore = Math.min(score, targetScore) - Math.min(scoreBefore, targetScore);
        double ofScore = neededScore * SCORE_THAT_IS_NEEDED + (score - scoreBefore) * OTHER_SCORE;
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
    public void changed(int cell, CellLayer layer, int was, int now) {
        if (PackedThing.kindIndex(was | now) != 0) {
            gain += worth(cell, now) - worth(cell, was) * (PackedThing.isBonus(was) ? SHARE_LOST_BY_FIRING : 1);
        }
        if (layer == CellLayer.PIECE && (was == PackedThing.NONE || now == PackedThing.NONE)) {
            double gap = ROW_STIRRED * Cell.row(cell) + (underKeepsakes.contains(cell) ? GAP_UNDER_A_KEEPSAKE : 0);
            gain += now == PackedThing.NONE ? gap : -gap;
        }
    }

    @Override
    public void scored(int points) {
        score += points;
    }

    @Override
    public void granted(int cell, int amount) {
        // A move takes about two seconds.
        gain += SPARE_MOVE * (level.goals().seconds() > 0 ? amount / 2.0 : amount);
    }

    private void addCellsUnder(Kind kind, BoardQueries board) {
        keepsakes.clear();
        board.addCellsOf(kind, keepsakes);
        int columns = 0;
        for (int row = 0; row < board.grid().rows(); row++) {
            underKeepsakes.addRow(row, columns);
            columns |= keepsakes.row(row) | (kind.has(KindTrait.BIG) ? keepsakes.row(row) << 1 : 0);
        }
    }

    /** Of having this thing on the board. */
    private double worth(int cell, int thing) {
        if (PackedThing.kindIndex(thing) == 0 || PackedThing.part(thing) != 0) {
            return 0;
        }
        Kind kind = PackedThing.kind(thing);
        if (kind instanceof Bonus bonus) {
            return bonus.shape() == MatchShape.FIVE_IN_LINE ? NEW_BONUS_OF_FIVE : NEW_BONUS;
        }
        int layers = kind.has(KindTrait.IMMUNE) ? 0 : kind.layers(PackedThing.state(thing));
        return -layers * (targets.contains(cell) ? LAYER_IN_THE_WAY_OF_A_GOAL : ANY_LAYER);
    }

    private static double worthOfOne(Goal goal) {
        if (goal.isGem()) {
            return 1;
        }
        return CounterIndex.kinds(goal.counter()).get(0).has(KindTrait.LEAVES) ? KEEPSAKE_FOR_A_GOAL : THING_FOR_A_GOAL;
    }
}
