package dev.gemfall.rules.pool.physics;

/** The pool's measures, in the config's units. The origin is the middle of the floor; y is up, and z is towards the player. */
public final class PoolDimensions {
    public static final double HALF_WIDTH = 3.2;
    public static final double HALF_DEPTH = 3.8;
    public static final int MOST_OBJECTS = 150;
    public static final int LAST_TIER = 7;
    /** Inputs, events and states give lengths in whole thousandths. */
    public static final int THOUSANDTHS = 1000;

    /** The smallest is as large as a fingertip when the pool fills a phone's width. */
    private static final double[] RADII = {0.36, 0.42, 0.49, 0.57, 0.66, 0.76, 0.86, 0.96};

    private PoolDimensions() {}

    public static double radius(int tier) {
        return RADII[tier];
    }

    /** The nearest value that is no further from 0 than the limit. */
    public static double within(double value, double limit) {
        return value > limit ? limit : value < -limit ? -limit : value;
    }

    public static int thousandths(double length) {
        return (int) Math.floor(length * THOUSANDTHS + 0.5);
    }
}
