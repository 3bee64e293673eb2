package dev.gemfall.rules.bot.strategy;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.level.MatchLevel;

/**
 * Chooses moves on a board. It reads neither the game's generator, so it cannot know what is to come, nor the limit,
 * so one game tells how it would have fared under any limit.
 */
interface BoardBot {
    /**
     * One of the first {@code count} moves, of which there is at least one.
     *
     * @param whim seeds whatever the bot leaves to chance
     */
    int choose(MatchState position, int[] moves, int count, int whim);

    static BoardBot of(BotStrength strength, MatchLevel level, EffortCounter effort) {
        return switch (strength) {
            case RANDOM -> (position, moves, count, whim) -> moves[new Rng(whim).below(count)];
            case GREEDY -> new GreedyBot(level, effort);
            case LOOKAHEAD -> new LookaheadBot(level, effort);
        };
    }
}
