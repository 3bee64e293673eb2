package dev.gemfall.rules.match.kind;

/** The shapes of a match that make a bonus; the first that fits counts. Lengths rise with {@code matchLength}. */
public enum MatchShape {
    FIVE_IN_LINE,
    /** An L, T or +. */
    CROSS,
    FOUR_IN_A_ROW,
    FOUR_IN_A_COLUMN,
    SQUARE
}
