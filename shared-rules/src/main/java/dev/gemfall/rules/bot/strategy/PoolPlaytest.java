package dev.gemfall.rules.bot.strategy;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.pool.PlayablePoolLevel;
import dev.gemfall.rules.pool.PoolGame;
import dev.gemfall.rules.pool.level.PoolLevel;
import java.util.ArrayList;
import java.util.List;

/** Lets bots play a pool. There they are all the {@link PoolBot}, and differ in how long they look before a throw. */
public record PoolPlaytest(PlayablePoolLevel rules) implements Playtest {
    @Override
    public boolean countsSeconds() {
        return true;
    }

    @Override
    public int limit() {
        return rules.level().isTimed() ? rules.level().seconds() : 0;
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
        return false;
    }

    @Override
    public int usualGames() {
        return 100;
    }

    @Override
    public BotGameOutcome play(BotStrength bot, int seed, boolean pastLimit, EffortCounter effort) {
        long lastStep = effort.steps() + MOST_STEPS;
        PoolGame game = (pastLimit ? withMoreTime() : rules).start(seed, Stakes.REAL, new ArrayList<>());
        List<Input> inputs = new ArrayList<>();
        for (Input input = PoolBot.next(game, ticksToLook(bot));
                input != null && effort.steps() <= lastStep;
                input = PoolBot.next(game, ticksToLook(bot))) {
            effort.add((game.ticksToSimulate(input) + 1) * stepsPerTick(game));
            game.play(input);
            inputs.add(input);
        }
        int seconds = (game.position().tick() + Input.TICKS_PER_SECOND - 1) / Input.TICKS_PER_SECOND;
        boolean cutShort = game.status() == Status.PLAYING && (limit() == 0 || seconds < limit());
        return new BotGameOutcome(
                seed, inputs, game.status() == Status.WON ? seconds : BotGameOutcome.NEVER, game.score(), 0, cutShort);
    }

    /** Nothing that happens in a pool depends on how much time is left. */
    private PlayablePoolLevel withMoreTime() {
        PoolLevel level = rules.level();
        int seconds = Playtest.horizon(limit(), LEAST_HORIZON_IN_SECONDS, PoolLevel.MOST_SECONDS);
        return new PlayablePoolLevel(
                new PoolLevel(
                        level.name(),
                        level.type(),
                        seconds,
                        level.lastTier(),
                        level.lastDroppedTier(),
                        level.mostObjects()),
                rules.config(),
                rules.sets());
    }

    /** An estimate: every object moves, and some of its pairs touch or are weighed for a throw. */
    private static int stepsPerTick(PoolGame game) {
        int balls = game.position().world().balls().size();
        return 4 + balls * (2 + balls / 8);
    }

    private static int ticksToLook(BotStrength bot) {
        return switch (bot) {
            case RANDOM -> 2 * PoolBot.TICKS_TO_LOOK;
            case GREEDY -> PoolBot.TICKS_TO_LOOK;
            case LOOKAHEAD -> PoolBot.TICKS_TO_LOOK / 2;
        };
    }
}
