package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.StateHash;
import dev.gemfall.rules.match.level.Goals;
import dev.gemfall.rules.tree.Numbers;

/** What a game may still spend: moves, or time on the play clock, or without end. */
public final class MoveOrTimeLimit {
    /** In a timed level a move takes this long for each step of its chain. */
    private static final int TICKS_PER_STEP = 15;

    private final Goals goals;
    private int swaps;
    private int allowedMoves;
    private int tick;
    private int readyAt;
    private int deadline;

    MoveOrTimeLimit(Goals goals) {
        this.goals = goals;
    }

    public boolean isTimed() {
        return goals.seconds() > 0;
    }

    /** The swaps and taps made. */
    public int swaps() {
        return swaps;
    }

    /** -1 if the level has no limit on moves. */
    public int movesLeft() {
        return goals.moves() == 0 ? -1 : Math.max(0, allowedMoves - swaps);
    }

    /** The tick of the last input. */
    public int tick() {
        return tick;
    }

    /** The earliest tick of the next move. */
    public int readyAt() {
        return Math.max(tick, readyAt);
    }

    /** In a timed level, the first tick that is too late. */
    public int deadline() {
        return deadline;
    }

    public boolean isUsedUp() {
        return movesLeft() == 0 || (isTimed() && readyAt() >= deadline);
    }

    /** How many whole thirds of the level's moves or time have not been played: at most two. */
    int thirdsToSpare() {
        long all = isTimed() ? (long) goals.seconds() * Input.TICKS_PER_SECOND : goals.moves();
        long spare = all - (isTimed() ? tick : swaps);
        return spare <= 0 ? 0 : (int) Math.min(2, 3 * spare / all);
    }

    void setTick(int newTick) {
        tick = newTick;
    }

    void begin(int swapsMade) {
        swaps = swapsMade;
        allowedMoves = goals.moves();
        readyAt = 0;
        deadline = Numbers.cappedSum(tick, goals.seconds() * Input.TICKS_PER_SECOND);
    }

    void spendMove() {
        swaps += swaps == Integer.MAX_VALUE ? 0 : 1;
    }

    void occupy(int chain, int leastTicks) {
        if (isTimed()) {
            readyAt = Numbers.cappedSum(tick, Math.max(leastTicks, chain * TICKS_PER_STEP));
        }
    }

    /** Adds moves or seconds, and tells whether the level has either. */
    boolean extend(int amount) {
        if (isTimed()) {
            deadline = Numbers.cappedSum(deadline, amount * Input.TICKS_PER_SECOND);
        } else {
            allowedMoves = Numbers.cappedSum(allowedMoves, amount);
        }
        return isTimed() || goals.moves() > 0;
    }

    /** Leaves nothing to spend, so that what is added next counts in full. */
    void useUp() {
        allowedMoves = swaps;
        deadline = readyAt();
    }

    void setTo(MoveOrTimeLimit other) {
        swaps = other.swaps;
        allowedMoves = other.allowedMoves;
        tick = other.tick;
        readyAt = other.readyAt;
        deadline = other.deadline;
    }

    /** Without a time limit the clock changes nothing, so it is left out. */
    void hashInto(StateHash hash) {
        hash.add(swaps).add(movesLeft());
        if (isTimed()) {
            hash.add(tick).add(readyAt()).add(deadline);
        }
    }
}
