package dev.gemfall.rules.bot.strategy;

/** Lets bots play a level of one mode. */
public interface Playtest {
    /** No game takes much more than this. */
    long MOST_STEPS = EffortCounter.STEPS_PER_SECOND;

    // However tight the limit, a game may go on past it up to these.
    int LEAST_HORIZON_IN_MOVES = 100;
    int LEAST_HORIZON_IN_SECONDS = 300;

    /** Whether the limit, or the lack of one, is in seconds and not in moves. */
    boolean countsSeconds();

    /** 0 for none. */
    int limit();

    /** The least limit that lets a game begin. */
    int leastLimit();

    boolean hasGoals();

    boolean starsAreForScore();

    /** Enough for a rating, and few enough to take seconds. */
    int usualGames();

    /** A game that is not won within the limit goes on, for a while, if {@code pastLimit} says so. */
    BotGameOutcome play(BotStrength bot, int seed, boolean pastLimit, EffortCounter effort);

    /** The limit up to which games go on: three times the level's, but within these. */
    static int horizon(int limit, int least, int most) {
        return limit == 0 ? most : (int) Math.min(most, Math.max(least, 3.0 * limit));
    }
}
