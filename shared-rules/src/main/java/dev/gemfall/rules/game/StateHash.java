package dev.gemfall.rules.game;

/** A 64-bit fingerprint, in two {@code int}s because {@code long} is slow in JavaScript. It finds drift, not fraud. */
public final class StateHash {
    private int high = 0x243F6A88;
    private int low = 0x13198A2E;

    public StateHash add(int value) {
        high = Rng.mix(high ^ value) + 1;
        low = Rng.mix(low + high) ^ value;
        return this;
    }

    /** Adds every bit of the value, but for the sign of a zero, which changes nothing. */
    public StateHash add(double value) {
        long bits = value == 0 ? 0 : Double.doubleToLongBits(value);
        return add((int) (bits >> 32)).add((int) bits);
    }

    /** Adds the values that are not zero with their places, so that a longer array of the same content hashes alike. */
    public StateHash addAll(int[] values) {
        for (int i = 0; i < values.length; i++) {
            if (values[i] != 0) {
                add(i).add(values[i]);
            }
        }
        return add(-1);
    }

    @Override
    public String toString() {
        return hex(high) + hex(low);
    }

    private static String hex(int value) {
        StringBuilder digits = new StringBuilder();
        for (int shift = 28; shift >= 0; shift -= 4) {
            digits.append(Character.forDigit((value >>> shift) & 15, 16));
        }
        return digits.toString();
    }
}
