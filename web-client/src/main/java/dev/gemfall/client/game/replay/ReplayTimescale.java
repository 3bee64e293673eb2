package dev.gemfall.client.game.replay;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.pool.PoolGame;

/**
 * How a mode's recordings are measured, in places: moves on a board, and ticks in a pool.
 *
 * @param perSecond how many pass in a second in which nothing is animating
 * @param step how far a step button goes
 * @param lag how far a watcher stays behind, so that the next inputs come before they are needed
 * @param betweenCopies the distance between the kept copies of the game, which bounds the work of a jump
 */
record ReplayTimescale(int perSecond, int step, int lag, int betweenCopies) {
    private static final ReplayTimescale BOARD = new ReplayTimescale(2, 1, 0, 20);

    /** A player's client reports at least once a second, and sends twice a second. */
    private static final ReplayTimescale POOL = new ReplayTimescale(
            Input.TICKS_PER_SECOND, Input.TICKS_PER_SECOND, Input.TICKS_PER_SECOND * 3 / 2, 5 * Input.TICKS_PER_SECOND);

    static ReplayTimescale of(Game game) {
        return game instanceof PoolGame ? POOL : BOARD;
    }

    /** A watcher who is further behind than this plays faster. */
    int behind() {
        return 2 * lag + step;
    }

    /** A watcher who is further behind than this jumps. */
    int farBehind() {
        return behind() + 5 * step;
    }
}
