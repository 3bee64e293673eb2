package dev.gemfall.rules.bot;

/**
 * Counts the effort of playing, in steps of about one piece changed or moved. Bounds on it stand in for a clock, and
 * fall in the same place on every machine.
 */
final class Work {
    /** Roughly, on one core of a small server. */
    static final long STEPS_PER_SECOND = 20_000_000;

    private long steps;

    void add(int more) {
        steps += more;
    }

    long steps() {
        return steps;
    }
}
