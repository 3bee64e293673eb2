package dev.gemfall.rules.bot.strategy;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.engine.MatchListener;
import dev.gemfall.rules.match.engine.MatchListener.Laying;
import dev.gemfall.rules.match.engine.MatchState;
import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.engine.MoveResolver;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.tree.Numbers;
import java.util.ArrayList;
import java.util.List;

/**
 * One game of a bot on a board. It is the game that a player would have, up to the limit; past that it is reopened as
 * often as need be, which changes nothing on the board.
 */
final class BoardBotGame implements MatchListener {
    private static final int MOST_MOVES = 1000;

    /** In a timed level a bot looks for this long before each move, as a quick player would. */
    private static final int TICKS_TO_LOOK = 90;

    private final int limit;
    private final EffortCounter effort;
    private final MatchState state;
    private final EffortCounter.Meter meter;
    private final MoveResolver resolver;
    private final List<Input> inputs = new ArrayList<>();

    /** The moves or seconds that the board itself has added to the limit. */
    private int granted;

    /** The least limit that allows every move so far. */
    private int needed;

    private boolean reopened;
    private int shuffles;

    BoardBotGame(MatchLevel level, int limit, EffortCounter effort) {
        this.limit = limit;
        this.effort = effort;
        state = new MatchState(level);
        meter = effort.meter(state);
        resolver = new MoveResolver(state);
    }

    /** Plays until the game is decided, or would need a limit above the last. */
    BotGameOutcome play(BoardBot bot, int seed, int lastLimit) {
        long lastStep = effort.steps() + Playtest.MOST_STEPS;
        // The bot's own chance differs from game to game, even in a level that fixes its seed.
        Rng whims = new Rng(~seed);
        int[] moves = new int[Move.MOST];
        resolver.reportTo(this);
        resolver.start(seed);
        meter.countMove();
        while (state.status() != Status.WON && neededForNextMove() <= lastLimit && goesOn()) {
            needed = neededForNextMove();
            if (inputs.size() == MOST_MOVES || effort.steps() > lastStep) {
                return outcome(seed, isWithinLimit());
            }
            int whim = whims.below(Rng.LARGEST_BOUND) * Rng.LARGEST_BOUND + whims.below(Rng.LARGEST_BOUND);
            make(bot.choose(state, moves, resolver.listMoves(moves), whim));
        }
        return outcome(seed, false);
    }

    @Override
    public void laid(Laying why, Board board) {
        shuffles += why == Laying.SHUFFLE && isWithinLimit() ? 1 : 0;
    }

    @Override
    public void granted(int cell, int amount) {
        granted += cell == Cell.NONE ? 0 : amount;
    }

    private void make(int move) {
        int tick = state.limit().isTimed() ? nextTick() : Input.NO_TICK;
        inputs.add(MatchInput.of(move, tick));
        resolver.setTick(Math.max(0, tick));
        resolver.move(move);
        meter.countMove();
    }

    private boolean goesOn() {
        if (state.status() == Status.LOST) {
            reopened = true;
            try {
                resolver.reopen();
            } catch (Refusal stuck) {
                return false;
            }
        }
        return state.status() == Status.PLAYING;
    }

    private int nextTick() {
        return state.limit().readyAt() + TICKS_TO_LOOK;
    }

    private int neededForNextMove() {
        int spent = state.limit().isTimed()
                ? nextTick() / Input.TICKS_PER_SECOND
                : state.limit().swaps();
        return Math.max(needed, Numbers.cappedSum(spent, 1) - granted);
    }

    private boolean isWithinLimit() {
        return !reopened && (limit == 0 || needed <= limit);
    }

    private BotGameOutcome outcome(int seed, boolean cutShort) {
        return new BotGameOutcome(
                seed,
                inputs,
                state.status() == Status.WON ? needed : BotGameOutcome.NEVER,
                state.score(),
                shuffles,
                cutShort);
    }
}
