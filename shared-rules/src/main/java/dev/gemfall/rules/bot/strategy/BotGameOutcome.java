package dev.gemfall.rules.bot.strategy;

import dev.gemfall.rules.game.Input;
import java.util.List;

/**
 * How one game of a bot went.
 *
 * @param needed the least limit, in moves or seconds, under which it is a win; {@link #NEVER} if none was found
 * @param score counts only for a win within the level's limit
 * @param shuffles of a stuck board, within the level's limit
 * @param cutShort whether a bound on work stopped it before the level's limit did
 */
public record BotGameOutcome(int seed, List<Input> inputs, int needed, int score, int shuffles, boolean cutShort) {
    public static final int NEVER = -1;
}
