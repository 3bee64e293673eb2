package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.game.StateHash;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.level.Counters;
import dev.gemfall.rules.match.level.Goal;
import dev.gemfall.rules.match.level.Goals;
import dev.gemfall.rules.match.level.MatchLevel;

/** Everything about a match game that changes as it is played. Only the engine changes it. */
public final class MatchState {
    final MatchLevel level;
    final Board board;
    final Rng rng = new Rng(0);
    final int[] cleared = new int[Counters.COUNT];
    int score;
    int swaps;
    int chain;
    Status status = Status.PLAYING;

    public MatchState(MatchLevel level) {
        this.level = level;
        board = new Board(level.grid());
    }

    public MatchState copy() {
        MatchState copy = new MatchState(level);
        copy.setTo(this);
        return copy;
    }

    void setTo(MatchState other) {
        board.setTo(other.board);
        rng.restore(other.rng.state());
        System.arraycopy(other.cleared, 0, cleared, 0, cleared.length);
        score = other.score;
        swaps = other.swaps;
        chain = other.chain;
        status = other.status;
    }

    /** A copy: changing it does not change the game. */
    public Board board() {
        return board.copy();
    }

    public int score() {
        return score;
    }

    public int swaps() {
        return swaps;
    }

    /** How many clears the last move set off. */
    public int chain() {
        return chain;
    }

    public Status status() {
        return status;
    }

    public int cleared(int counter) {
        return cleared[counter];
    }

    /** -1 if the level has no limit. */
    public int movesLeft() {
        int moves = level.goals().moves();
        return moves == 0 ? -1 : Math.max(0, moves - swaps);
    }

    /** How many more the goal needs. */
    public int left(Goal goal) {
        return Math.max(0, goal.amount() - cleared[goal.counter()]);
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

    public String hash() {
        StateHash hash = new StateHash();
        board.hashInto(hash);
        return hash.addAll(cleared)
                .add(rng.state())
                .add(score)
                .add(swaps)
                .add(chain)
                .add(status.word().hashCode())
                .toString();
    }
}
