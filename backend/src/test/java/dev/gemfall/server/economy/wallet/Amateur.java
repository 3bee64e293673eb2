package dev.gemfall.server.economy.wallet;

import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.booster.Booster;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.engine.MoveOrTimeLimit;
import dev.gemfall.rules.pool.PoolGame;
import dev.gemfall.rules.pool.PoolInput;
import java.time.Duration;
import java.util.Random;

/** Plays both games as a person might: slower than the greedy bot, and often missing its move. */
final class Amateur {
    private static final double SHARE_OF_BEST_MOVES = 0.6;
    private static final int TICKS_A_MOVE = 4 * Input.TICKS_PER_SECOND;
    /** On top of the bot's own look before a throw. */
    private static final int LONGEST_HESITATION = 2 * Input.TICKS_PER_SECOND;

    private final Random random;

    Amateur(Random random) {
        this.random = random;
    }

    /** Plays until the game is decided. */
    void play(Game game) {
        while (game.status() == Status.PLAYING) {
            if (game instanceof PoolGame pool) {
                act(pool);
            } else {
                game.play(nextMove((MatchGame) game));
            }
        }
    }

    /** Reopens a lost game, unless it is a board that was lost for want of a move. */
    boolean useExtra(Game game) {
        try {
            game.play(
                    game instanceof PoolGame pool
                            ? new PoolInput.Extra(pool.position().tick())
                            : new MatchInput.Boost(Booster.EXTRA, null, tickOf((MatchGame) game)));
            return true;
        } catch (Refusal stuck) {
            return false;
        }
    }

    static Duration timeSpent(Game game) {
        int ticks = game instanceof PoolGame pool ? pool.position().tick() : ticksSpent((MatchGame) game);
        return Duration.ofSeconds(ticks / Input.TICKS_PER_SECOND);
    }

    private static int ticksSpent(MatchGame board) {
        MoveOrTimeLimit limit = board.position().limit();
        return limit.isTimed() ? limit.tick() : limit.swaps() * TICKS_A_MOVE;
    }

    private static int tickOf(MatchGame board) {
        MoveOrTimeLimit limit = board.position().limit();
        return limit.isTimed() ? Math.max(limit.tick(), limit.readyAt()) : Input.NO_TICK;
    }

    private void act(PoolGame pool) {
        Input input = Hints.next(pool);
        if (input instanceof PoolInput.Grab) {
            pool.play(new PoolInput.Wait(pool.position().tick() + random.nextInt(LONGEST_HESITATION)));
            input = Hints.next(pool);
        }
        if (input != null) {
            pool.play(input);
        }
    }

    private Input nextMove(MatchGame board) {
        MoveOrTimeLimit limit = board.position().limit();
        int tick = limit.isTimed() ? Math.max(limit.readyAt(), limit.tick() + TICKS_A_MOVE) : Input.NO_TICK;
        if (limit.isTimed() && tick >= limit.deadline()) {
            return new MatchInput.Command(MatchInput.Verb.WAIT, tick);
        }
        if (random.nextDouble() < SHARE_OF_BEST_MOVES) {
            Input best = Hints.next(board);
            return best instanceof MatchInput.Swap swap
                    ? new MatchInput.Swap(swap.from(), swap.to(), tick)
                    : new MatchInput.Tap(((MatchInput.Tap) best).at(), tick);
        }
        int[] moves = new int[Move.MOST];
        return MatchInput.of(moves[random.nextInt(board.listMoves(moves))], tick);
    }
}
