package dev.gemfall.rules.bot;

import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.tree.Numbers;

/** Lets bots play a board. */
record BoardPlaytest(MatchLevel level) implements Playtest {
    @Override
    public boolean countsSeconds() {
        return level.goals().seconds() > 0;
    }

    @Override
    public int limit() {
        return countsSeconds() ? level.goals().seconds() : level.goals().moves();
    }

    @Override
    public int leastLimit() {
        return countsSeconds() ? 1 : Numbers.cappedSum(level.saved().swaps(), 1);
    }

    @Override
    public boolean hasGoals() {
        return level.goals().any();
    }

    @Override
    public boolean starsAreForScore() {
        return true;
    }

    @Override
    public int usualGames() {
        return 500;
    }

    @Override
    public Outcome play(Strength bot, int seed, boolean pastLimit, Work work) {
        return new BoardRun(level, limit(), work).play(BoardBot.of(bot, level, work), seed, lastLimit(pastLimit));
    }

    private int lastLimit(boolean pastLimit) {
        if (!hasGoals()) {
            // There is no win to wait for, so a sample of the shuffles will do.
            return Numbers.cappedSum(leastLimit(), 49);
        }
        if (limit() == 0) {
            return Integer.MAX_VALUE;
        }
        return pastLimit ? Playtest.horizon(limit(), countsSeconds() ? 300 : 100, Integer.MAX_VALUE) : limit();
    }
}
