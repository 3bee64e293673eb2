package dev.gemfall.rules.game;

/** Whether a game counts. */
public enum Stakes {
    /** Counts for coins and progress, so nothing can be taken back. */
    REAL,
    /** Costs and pays nothing, and may be shuffled, restarted and rewound. */
    PRACTICE
}
