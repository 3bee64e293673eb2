package dev.gemfall.rules.match.kind;

/** All that a kind can see of a game and do to it. Every change made here is counted and reported as an event. */
public interface Table {
    /** Takes away the piece in a cell, counting and scoring it. */
    void destroy(int cell);
}
