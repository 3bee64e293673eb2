package dev.gemfall.rules.bot;

import dev.gemfall.rules.bot.strategy.BotGameOutcome;
import dev.gemfall.rules.bot.strategy.BotStrength;
import dev.gemfall.rules.bot.strategy.EffortCounter;
import dev.gemfall.rules.bot.strategy.Playtest;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.mode.Mode;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds how hard a level of any mode is, by letting bots play it with the seeds 1, 2, 3 and so on. The same level
 * always gives the same figures. Each bot has a bound on its work, at which it has played fewer games than asked.
 */
public final class DifficultyRater {
    /** Stored ratings pin this. Raise it when a bot, or the way in which it is judged, changes. */
    public static final int VERSION = 1;

    private static final long STEPS_FOR_A_GAME = EffortCounter.STEPS_PER_SECOND / 50;
    private static final long LEAST_STEPS = 10 * EffortCounter.STEPS_PER_SECOND;
    private static final long MOST_STEPS = 40 * EffortCounter.STEPS_PER_SECOND;
    private static final long STEPS_FOR_COMPARISON = 3 * EffortCounter.STEPS_PER_SECOND;

    /** The lookahead bot plays one game for so many of another's, where it is there only for comparison. */
    private static final int LOOKAHEAD_SHARE = 10;

    private static final int LEAST_LOOKAHEAD_GAMES = 10;

    private final Playtest level;
    private final GameRunner runner;

    /** A pool level must have its kit. */
    public DifficultyRater(Level level) {
        this(Mode.named(level.mode()).playtest(level));
    }

    DifficultyRater(Playtest level) {
        this(level, GameRunner.ONE_BY_ONE);
    }

    private DifficultyRater(Playtest level, GameRunner runner) {
        this.level = level;
        this.runner = runner;
    }

    /** Gives the same figures, whatever plays the games. */
    public DifficultyRater playingOn(GameRunner other) {
        return new DifficultyRater(level, other);
    }

    public Playtest level() {
        return level;
    }

    /** How many games {@link #rate} plays at most, with all bots together. */
    public int gamesInAll(BotStrength asked, int games) {
        int all = 0;
        for (BotStrength bot : BotStrength.values()) {
            all += gamesOf(bot, asked, games);
        }
        return all;
    }

    /**
     * A tally for each bot, the weakest first. Only the one asked for plays on past the limit.
     *
     * @param afterEachGame may throw to stop the rating
     */
    public List<BotStatistics> rate(BotStrength asked, int games, Runnable afterEachGame) {
        List<BotStatistics> tallies = new ArrayList<>();
        for (BotStrength bot : BotStrength.values()) {
            tallies.add(play(bot, gamesOf(bot, asked, games), bot == asked ? Aim.MEASURE : Aim.COMPARE, afterEachGame));
        }
        return tallies;
    }

    /** The games of one bot, each to its win or the level's limit. */
    public BotStatistics play(BotStrength bot, int games) {
        return play(bot, games, Aim.COMPARE, () -> {});
    }

    /** Plays the games of a usual rating until one is won. */
    public boolean anyBotWins(Runnable afterEachGame) {
        for (BotStrength bot : List.of(BotStrength.GREEDY, BotStrength.LOOKAHEAD, BotStrength.RANDOM)) {
            int games = gamesOf(bot, BotStrength.GREEDY, level.usualGames());
            if (level.hasGoals()
                    && play(bot, games, Aim.FIND_A_WIN, afterEachGame).wins() > 0) {
                return true;
            }
        }
        return false;
    }

    private enum Aim {
        MEASURE,
        COMPARE,
        FIND_A_WIN
    }

    private BotStatistics play(BotStrength bot, int games, Aim aim, Runnable afterEachGame) {
        long steps = aim == Aim.COMPARE
                ? STEPS_FOR_COMPARISON
                : Math.max(LEAST_STEPS, Math.min(MOST_STEPS, games * STEPS_FOR_A_GAME));
        BotStatistics tally = new BotStatistics(bot, level);
        long[] spent = {0};
        runner.run(games, index -> playOne(bot, index + 1, aim), game -> {
            tally.add(game.outcome());
            spent[0] += game.steps();
            afterEachGame.run();
            return spent[0] < steps && !(aim == Aim.FIND_A_WIN && tally.wins() > 0);
        });
        return tally;
    }

    private record CountedGame(BotGameOutcome outcome, long steps) {}

    private CountedGame playOne(BotStrength bot, int seed, Aim aim) {
        EffortCounter effort = new EffortCounter();
        BotGameOutcome outcome = level.play(bot, seed, aim == Aim.MEASURE, effort);
        return new CountedGame(outcome, effort.steps());
    }

    private static int gamesOf(BotStrength bot, BotStrength asked, int games) {
        return bot == BotStrength.LOOKAHEAD && bot != asked
                ? Math.min(games, Math.max(LEAST_LOOKAHEAD_GAMES, games / LOOKAHEAD_SHARE))
                : games;
    }
}
