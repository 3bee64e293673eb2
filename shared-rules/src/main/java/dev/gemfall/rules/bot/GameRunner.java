package dev.gemfall.rules.bot;

import java.util.function.IntFunction;
import java.util.function.Predicate;

/** Plays a rating's games, which do not depend on each other. The rules have no threads, so a server brings its own. */
public interface GameRunner {
    GameRunner ONE_BY_ONE = new GameRunner() {
        @Override
        public <T> void run(int count, IntFunction<T> game, Predicate<T> wantsMore) {
            for (int index = 0; index < count; index++) {
                if (!wantsMore.test(game.apply(index))) {
                    return;
                }
            }
        }
    };

    /**
     * Gives the outcomes of the games 0 to {@code count - 1} to {@code wantsMore}, in that order and one at a time, until
     * it answers false. The games may be played at once, and ahead of need.
     */
    <T> void run(int count, IntFunction<T> game, Predicate<T> wantsMore);
}
