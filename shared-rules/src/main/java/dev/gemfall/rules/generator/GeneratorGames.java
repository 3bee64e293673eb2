package dev.gemfall.rules.generator;

import dev.gemfall.rules.bot.strategy.BoardPlaytest;
import dev.gemfall.rules.bot.strategy.BotGameOutcome;
import dev.gemfall.rules.bot.strategy.BotStrength;
import dev.gemfall.rules.bot.strategy.EffortCounter;
import dev.gemfall.rules.bot.strategy.Playtest;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.level.MatchLevelReader;
import java.util.ArrayList;
import java.util.List;

/** Plays the bots' games for one level of an order, each with a new seed, and bounds their work. */
final class GeneratorGames {
    /** Far from the seeds 1, 2, 3 and so on of a rating, which is therefore a fair check. */
    private static final int FIRST_SEED = 1 << 30;

    private static final long MOST_STEPS = 40 * EffortCounter.STEPS_PER_SECOND;

    private final Runnable afterEachGame;
    private final EffortCounter effort = new EffortCounter();
    private int played;

    GeneratorGames(Runnable afterEachGame) {
        this.afterEachGame = afterEachGame;
    }

    /** Games up to the level's own limit; fewer than asked once the work is used up. */
    List<BotGameOutcome> play(EditableLevel level, BotStrength bot, int count) {
        return play(level, bot, count, MOST_STEPS);
    }

    /** For the level that was found, which may have taken the last of the work. */
    List<BotGameOutcome> playFinished(EditableLevel level, int count) {
        return play(level, BotStrength.GREEDY, count, 2 * MOST_STEPS);
    }

    private List<BotGameOutcome> play(EditableLevel level, BotStrength bot, int count, long lastStep) {
        Playtest playtest = new BoardPlaytest(MatchLevelReader.read(level.keys()));
        List<BotGameOutcome> games = new ArrayList<>();
        while (games.size() < count && effort.steps() <= lastStep) {
            games.add(playtest.play(bot, FIRST_SEED + played++, false, effort));
            afterEachGame.run();
        }
        return games;
    }

    int played() {
        return played;
    }

    boolean isHalfUsedUp() {
        return effort.steps() > MOST_STEPS / 2;
    }

    boolean isUsedUp() {
        return effort.steps() > MOST_STEPS;
    }
}
