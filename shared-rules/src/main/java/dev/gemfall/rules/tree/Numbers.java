package dev.gemfall.rules.tree;

import org.jspecify.annotations.Nullable;

/** Reads whole numbers without a cast that could overflow, since the two runtimes overflow differently. */
public final class Numbers {
    /** What {@link #parse} gives for text that is not a number. */
    public static final int NOT_A_NUMBER = -1;

    private Numbers() {}

    /** The value if it is a whole number that fits an {@code int}; 8.0 counts as 8. */
    public static @Nullable Integer whole(@Nullable Object value) {
        return value instanceof Number number ? whole(number.doubleValue()) : null;
    }

    private static @Nullable Integer whole(double value) {
        boolean fits = value >= Integer.MIN_VALUE && value <= Integer.MAX_VALUE && value == Math.floor(value);
        return fits ? (int) value : null;
    }

    /** Reads plain digits, with spaces around them allowed. */
    public static int parse(String text) {
        String digits = text.trim();
        double value = digits.isEmpty() ? NOT_A_NUMBER : 0;
        for (int i = 0; i < digits.length(); i++) {
            char digit = digits.charAt(i);
            if (digit < '0' || digit > '9') {
                return NOT_A_NUMBER;
            }
            value = value * 10 + (digit - '0');
        }
        return value > Integer.MAX_VALUE ? NOT_A_NUMBER : (int) value;
    }

    /** The sum, held at the largest {@code int}. Neither term may be negative. */
    public static int cappedSum(int total, double more) {
        return (int) Math.min(Integer.MAX_VALUE, total + more);
    }
}
