package dev.gemfall.rules.match.kind;

/** What the engine may ask about a kind. Matching and gravity test these, and never name a kind. */
public enum Trait {
    /** A piece without this is fixed, and other pieces stop on it. */
    FALLS,
    SWAPS
}
