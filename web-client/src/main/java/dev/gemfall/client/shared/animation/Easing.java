package dev.gemfall.client.shared.animation;

/** Curves for progress from 0 to 1. */
public final class Easing {
    private Easing() {}

    public static double between(double from, double to, double progress) {
        return from + (to - from) * progress;
    }

    public static double inOut(double progress) {
        return progress * progress * (3 - 2 * progress);
    }

    public static double out(double progress) {
        return progress * (2 - progress);
    }

    /** Goes a little too far, and comes back. */
    public static double overshoot(double progress) {
        double left = progress - 1;
        return 1 + left * left * (2.7 * left + 1.7);
    }

    /** From 0 up to 1 and back to exactly 0. */
    public static double thereAndBack(double progress) {
        return 4 * progress * (1 - progress);
    }
}
