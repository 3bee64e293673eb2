package dev.gemfall.rules.bot.strategy;

import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.tree.Numbers;

/** Lets bots play a board. */
public record BoardPlaytest(MatchLevel level) implements Playtest {
    /** In moves or seconds. With no win to wait for, a game is played only to count its shuffles. */
    private static final int SAMPLE_WITHOUT_GOALS = 50;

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
    public BotGameOutcome play(BotStrength bot, int seed, boolean pastLimit, EffortCounter effort) {
        return new BoardBotGame(level, limit(), effort)
                .play(BoardBot.of(bot, level, effort), seed, lastLimit(pastLimit));
    }

    private int lastLimit(boolean pastLimit) {
        if (!hasGoals()) {
            int sample = Numbers.cappedSum(leastLimit() - 1, SAMPLE_WITHOUT_GOALS);
            return limit() == 0 ? sample : Math.min(limit(), sample);
        }
        if (limit() == 0) {
            return Integer.MAX_VALUE;
        }
        int least = countsSeconds() ? LEAST_HORIZON_IN_SECONDS : LEAST_HORIZON_IN_MOVES;
        return pastLimit ? Playtest.horizon(limit(), least, Integer.MAX_VALUE) : limit();
    }
}
