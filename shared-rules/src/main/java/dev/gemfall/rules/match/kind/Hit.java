package dev.gemfall.rules.match.kind;

/** The ways in which a match can reach a thing. */
public enum Hit {
    /** The thing is part of the match. */
    MATCH,
    /** The thing is next to the match. */
    TOUCH
}
