package dev.gemfall.rules.pool;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.StateHash;
import dev.gemfall.rules.pool.level.PoolConfig;

/** Counts down to the next drop, faster for a while after each tap. */
public final class DropTimer {
    private static final double FACTOR_PER_TAP = 0.5;
    private static final int TICKS_BEFORE_EASING = 2 * Input.TICKS_PER_SECOND;
    private static final double EASING_PER_TICK = 0.5 / Input.TICKS_PER_SECOND;
    /** Keeps a sum that is full but for rounding from waiting another tick. */
    private static final double ROUNDING = 1e-9;

    private final PoolConfig.Timer config;
    private double factor;
    private double progress;
    private int ticksUntilEasing;

    DropTimer(PoolConfig.Timer config) {
        this.config = config;
        factor = config.factor();
    }

    public double factor() {
        return factor;
    }

    /** From 0 after a drop towards 1 at the next. */
    public double progress() {
        return progress;
    }

    void hurry() {
        factor = Math.min(config.greatestFactor(), factor + FACTOR_PER_TAP);
        ticksUntilEasing = TICKS_BEFORE_EASING;
    }

    /** Tells whether an object is due. */
    boolean tick() {
        progress += Math.min(1, factor / config.countdown()) / Input.TICKS_PER_SECOND;
        if (ticksUntilEasing > 0) {
            ticksUntilEasing--;
        } else {
            factor = Math.max(config.factor(), factor - EASING_PER_TICK);
        }
        boolean due = progress >= 1 - ROUNDING;
        if (due) {
            progress = 0;
        }
        return due;
    }

    DropTimer copy() {
        DropTimer copy = new DropTimer(config);
        copy.factor = factor;
        copy.progress = progress;
        copy.ticksUntilEasing = ticksUntilEasing;
        return copy;
    }

    void hashInto(StateHash hash) {
        hash.add(factor).add(progress).add(ticksUntilEasing);
    }
}
