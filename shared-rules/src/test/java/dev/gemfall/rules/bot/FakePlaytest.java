package dev.gemfall.rules.bot;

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
    public Outcome play(Strength bot, int seed, boolean pastLimit, Work work) {
        work.add(steps);
        return new Outcome(seed, List.of(), Outcome.NEVER, 0, 0, false);
    }
}
