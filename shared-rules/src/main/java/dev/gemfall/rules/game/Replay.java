package dev.gemfall.rules.game;

import java.util.ArrayList;
import java.util.List;

/** Plays stored inputs again. Resuming a game and verifying one are both this. */
public final class Replay {
    private Replay() {}

    /** Throws {@link Refusal} if an input is not legal. */
    public static Game of(Level level, int seed, Stakes stakes, List<?> inputs) {
        Game game = level.start(seed, stakes, new ArrayList<>());
        onto(game, inputs);
        return game;
    }

    /** Throws {@link Refusal} if an input is not legal. */
    public static void onto(Game game, List<?> inputs) {
        for (Object input : inputs) {
            game.play(game.readInput(input));
        }
    }
}
