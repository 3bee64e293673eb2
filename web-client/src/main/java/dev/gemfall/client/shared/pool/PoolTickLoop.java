package dev.gemfall.client.shared.pool;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Refusal;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.pool.PoolEvent;
import dev.gemfall.rules.pool.PoolGame;
import dev.gemfall.rules.pool.PoolInput;
import dev.gemfall.rules.pool.PoolState;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Runs a game in whole ticks as real time passes. Inputs are made at ticks, never at frames, so what happens does not
 * depend on the screen's refresh rate.
 */
final class PoolTickLoop {
    /** The time is reported this often even when the player does nothing, so that a reload gives back next to none. */
    private static final int TICKS_BETWEEN_WAITS = Input.TICKS_PER_SECOND;

    private static final double ROUNDING = 1e-6;

    interface Listener {
        /** The moment to make the inputs of this tick. */
        void beforeTick();

        void afterTick(List<PoolEvent> events);

        /** The game now is what the server will have after this input. */
        void played(PoolInput input);
    }

    private final PoolGame game;
    private final Listener listener;
    private double ticksOwed;
    private int reportedTick;

    PoolTickLoop(PoolGame game, Listener listener) {
        this.game = game;
        this.listener = listener;
        reportedTick = state().tick();
    }

    PoolState state() {
        return game.position();
    }

    boolean isPlaying() {
        return game.status() == Status.PLAYING;
    }

    boolean canDrag() {
        return game.isGrabbing() && game.nextDragAt() == state().tick();
    }

    /** How far the frame is between the tick before the last and the last, from 0 to 1. */
    double between() {
        return isPlaying() ? Math.max(0, ticksOwed) : 1;
    }

    void advance(double seconds) {
        ticksOwed = isPlaying() ? ticksOwed + seconds * Input.TICKS_PER_SECOND : 0;
        for (; ticksOwed >= 1 - ROUNDING && isPlaying(); ticksOwed--) {
            listener.beforeTick();
            List<PoolEvent> events = new ArrayList<>();
            game.advanceTo(state().tick() + 1, events);
            if (!isPlaying() || state().tick() - reportedTick >= TICKS_BETWEEN_WAITS) {
                report();
            }
            listener.afterTick(events);
        }
    }

    /** Tells of the ticks that have passed since the last input, if any have. */
    void report() {
        if (state().tick() > reportedTick) {
            reportedTick = state().tick();
            listener.played(new PoolInput.Wait(reportedTick));
        }
    }

    /** Plays an input made from the present tick, and tells whether the rules took it. */
    boolean offer(IntFunction<PoolInput> maker) {
        PoolInput input = maker.apply(state().tick());
        try {
            game.play(input);
        } catch (Refusal refusal) {
            return false;
        }
        reportedTick = input.tick();
        listener.played(input);
        return true;
    }

    void letGo() {
        if (game.isGrabbing()) {
            offer(PoolInput.Release::new);
        }
    }
}
