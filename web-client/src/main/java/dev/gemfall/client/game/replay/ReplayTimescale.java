package dev.gemfall.client.game.replay;

import static dev.gemfall.rules.game.Input.TICKS_PER_SECOND;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.pool.PoolGame;
import dev.gemfall.rules.pool.PoolInput;
import java.util.function.Consumer;

/** How a recording is measured. A point in it is called a place. */
public enum ReplayTimescale {
    /** Each move on a board is a place. */
    MOVES(2, 1, 0, 20) {
        @Override
        int placeAfter(int place, Input input, Status before, Game game) {
            boolean onlyWaited = input.withDraw(null) instanceof MatchInput.Command && game.status() == before;
            return place + (onlyWaited || input.unranks() ? 0 : 1);
        }
    },

    /** Each tick of a pool is a place. A player's client reports at least once a second, and sends twice a second. */
    TICKS(TICKS_PER_SECOND, TICKS_PER_SECOND, TICKS_PER_SECOND * 3 / 2, 5 * TICKS_PER_SECOND) {
        @Override
        int placeAfter(int place, Input input, Status before, Game game) {
            // The input's own tick may lie beyond the one that decided the game.
            return ((PoolGame) game).position().tick();
        }

        @Override
        void passTimeUntil(int place, Game game, Consumer<Input> play) {
            if (game.status() == Status.PLAYING && ((PoolGame) game).position().tick() < place) {
                play.accept(new PoolInput.Wait(place));
            }
        }
    };

    /** How many places pass in a second in which nothing is animating. */
    final int perSecond;

    /** How far a step button goes. */
    final int step;

    /** How far a watcher stays behind, so that the next inputs come before they are needed. */
    final int lag;

    /** The distance between the kept copies of the game, which bounds the work of a jump. */
    final int betweenCopies;

    ReplayTimescale(int perSecond, int step, int lag, int betweenCopies) {
        this.perSecond = perSecond;
        this.step = step;
        this.lag = lag;
        this.betweenCopies = betweenCopies;
    }

    /** Where a game is that has just had an input at this place. */
    abstract int placeAfter(int place, Input input, Status before, Game game);

    /** Brings a game to a place that lies between two of its inputs. */
    void passTimeUntil(int place, Game game, Consumer<Input> play) {}

    /** A watcher who is further behind than this plays faster. */
    int behind() {
        return 2 * lag + step;
    }

    /** A watcher who is further behind than this jumps. */
    int farBehind() {
        return behind() + 5 * step;
    }
}
