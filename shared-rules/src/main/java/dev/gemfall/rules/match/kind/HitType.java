package dev.gemfall.rules.match.kind;

/** The ways in which a thing can be reached. */
public enum HitType {
    /** It is part of a match. */
    MATCH,
    /** It is next to a match, or it is brittle and next to a gem or bonus that a blast destroyed. */
    TOUCH,
    /** A bonus or a booster covers its cell. */
    BLAST
}
