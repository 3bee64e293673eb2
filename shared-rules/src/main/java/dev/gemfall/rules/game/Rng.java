package dev.gemfall.rules.game;

/**
 * The game's own generator, so that a seed means the same in every runtime: a Weyl sequence through a 32-bit mixer.
 * It is fair enough for dealing gems and of no use for secrets.
 */
public final class Rng {
    public static final int LARGEST_BOUND = 1 << 15;

    private static final int GOLDEN_RATIO = 0x9E3779B9;

    private int state;

    public Rng(int seed) {
        reseed(seed);
    }

    public void reseed(int seed) {
        state = mix(seed);
    }

    /** A number from 0 up to, and not including, a bound of 1 to {@link #LARGEST_BOUND}. */
    public int below(int bound) {
        if (bound <= 0 || bound > LARGEST_BOUND) {
            throw new IllegalArgumentException("Cannot choose one of " + bound);
        }
        state += GOLDEN_RATIO;
        // Scaling a 16-bit fraction is several times faster than a remainder.
        return ((mix(state) >>> 16) * bound) >>> 16;
    }

    public int state() {
        return state;
    }

    public void restore(int savedState) {
        state = savedState;
    }

    /** MurmurHash3's finaliser: every bit of the input reaches every bit of the result. */
    static int mix(int value) {
        int mixed = (value ^ (value >>> 16)) * 0x85EBCA6B;
        mixed = (mixed ^ (mixed >>> 13)) * 0xC2B2AE35;
        return mixed ^ (mixed >>> 16);
    }
}
