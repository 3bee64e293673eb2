package dev.gemfall.rules.bot;

import dev.gemfall.rules.bot.strategy.BotGameOutcome;
import dev.gemfall.rules.bot.strategy.BotStrength;
import dev.gemfall.rules.bot.strategy.EffortCounter;
import dev.gemfall.rules.bot.strategy.Playtest;
import java.util.List;

/** A level of so many moves, whose every game is lost and takes so many steps. */
record FakePlaytest(int limit, int steps) implements Playtest {
    @Override
    public boolean countsSeconds() {
        return false;
    }

    @Override
    public int leastLimit() {
        return 1;
    }

    @Override
    public boolean hasGoals() {
        return true;
    }

    @Override
    public boolean starsAreForScore() {
        return true;
    }

    @Override
    public int usualGames() {
        return 1;
    }

    @Override
    public BotGameOutcome play(BotStrength bot, int seed, boolean pastLimit, EffortCounter effort) {
        effort.add(steps);
        return new BotGameOutcome(seed, List.of(), BotGameOutcome.NEVER, 0, 0, false);
    }
}
