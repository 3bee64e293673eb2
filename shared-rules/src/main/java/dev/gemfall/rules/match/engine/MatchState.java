package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.game.StateHash;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.ReadOnlyBoard;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.BoardQueries;
import dev.gemfall.rules.match.kind.Kind;
import dev.gemfall.rules.match.level.CounterIndex;
import dev.gemfall.rules.match.level.Goal;
import dev.gemfall.rules.match.level.Goals;
import dev.gemfall.rules.match.level.MatchLevel;
import java.util.List;

/** Everything about a match game that changes as it is played. Only the engine changes it. */
public final class MatchState {
    final MatchLevel level;
    final Board board;
    final BoardQueries queries;
    final MoveOrTimeLimit limit;
    final Rng rng = new Rng(0);
    final int[] cleared = new int[CounterIndex.COUNT];
    int score;
    int chain;
    /** By matches. It decides nothing, and so is no part of the hash. */
    int bonusesMade;

    Status status = Status.PLAYING;

    /** Set by the first input that rules version 1 lacks, so that games of that version end as they always did. */
    boolean rewardsSpareMoves;

    /** Set only in a position that a bot imagines. */
    boolean refillsUnknown;

    /** The board's version when it was last seen to have no match. */
    int versionWithoutMatch = -1;

    public MatchState(MatchLevel level) {
        this.level = level;
        board = new Board(level.grid());
        queries = new ReadOnlyBoard(board, level.reach());
        limit = new MoveOrTimeLimit(level.goals());
    }

    public MatchState copy() {
        MatchState copy = new MatchState(level);
        copy.setTo(this);
        return copy;
    }

    void setTo(MatchState other) {
        board.setTo(other.board);
        versionWithoutMatch = other.isKnownToHaveNoMatch() ? board.version() : board.version() - 2;
        limit.setTo(other.limit);
        rng.restore(other.rng.state());
        System.arraycopy(other.cleared, 0, cleared, 0, cleared.length);
        score = other.score;
        chain = other.chain;
        bonusesMade = other.bonusesMade;
        status = other.status;
        rewardsSpareMoves = other.rewardsSpareMoves;
    }

    /** A copy: changing it does not change the game. */
    public Board board() {
        return board.copy();
    }

    /** The live board, to look at. */
    public BoardQueries sight() {
        return queries;
    }

    /** Rises by one with each change to the board, and wraps round. */
    public int changes() {
        return board.version();
    }

    /** Changes whenever chance has a part in what happens. */
    public int chance() {
        return rng.state();
    }

    public MoveOrTimeLimit limit() {
        return limit;
    }

    public int score() {
        return score;
    }

    /** How many clears the last move set off. */
    public int chain() {
        return chain;
    }

    public int bonusesMade() {
        return bonusesMade;
    }

    public Status status() {
        return status;
    }

    /** None unless it is won. */
    public int stars() {
        if (status != Status.WON) {
            return 0;
        }
        return Math.max(level.goals().stars(score), rewardsSpareMoves ? 1 + limit.thirdsToSpare() : 0);
    }

    public int cleared(int counter) {
        return cleared[counter];
    }

    /** How many more the goal needs. */
    public int left(Goal goal) {
        if (goal.amount() != Goal.ALL) {
            return Math.max(0, goal.amount() - cleared[goal.counter()]);
        }
        List<Kind> kinds = CounterIndex.kinds(goal.counter());
        int left = 0;
        for (int i = 0; i < kinds.size(); i++) {
            left += kinds.get(i).left(queries);
        }
        return left;
    }

    /** Whether the level has goals and all are met. */
    public boolean goalsMet() {
        Goals goals = level.goals();
        for (int i = 0; i < goals.collect().size(); i++) {
            if (left(goals.collect().get(i)) > 0) {
                return false;
            }
        }
        return goals.any() && score >= goals.targetScore();
    }

    /** Adds the cells where a hit brings an unmet goal nearer. */
    public void addTargets(CellSet targets) {
        List<Goal> goals = level.goals().collect();
        for (int i = 0; i < goals.size(); i++) {
            Goal goal = goals.get(i);
            boolean unmet = left(goal) > 0;
            if (unmet && goal.isGem()) {
                queries.addGems(goal.counter(), targets);
            }
            List<Kind> kinds = CounterIndex.kinds(goal.counter());
            for (int k = 0; unmet && k < kinds.size(); k++) {
                kinds.get(k).addTargets(queries, targets);
            }
        }
    }

    boolean isKnownToHaveNoMatch() {
        return versionWithoutMatch == board.version();
    }

    boolean needs(int counter) {
        List<Goal> goals = level.goals().collect();
        for (int i = 0; i < goals.size(); i++) {
            if (goals.get(i).counter() == counter) {
                return left(goals.get(i)) > 0;
            }
        }
        return false;
    }

    public String hash() {
        StateHash hash = new StateHash();
        board.hashInto(hash);
        limit.hashInto(hash);
        return hash.addAll(cleared)
                .add(rng.state())
                .add(score)
                .add(chain)
                .add(status.word().hashCode())
                .toString();
    }
}
