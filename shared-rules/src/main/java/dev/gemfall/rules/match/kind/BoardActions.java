package dev.gemfall.rules.match.kind;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.grid.CellSet;

/** All that a kind can do to a game. Every change made here is counted and reported as an event. */
public interface BoardActions extends BoardQueries {
    Rng rng();

    int colours();

    /** An empty set to work in, good until the next call. */
    CellSet scratch();

    /** Whether this move has counted anything for the kind's goal. */
    boolean countedThisMove(Kind kind);

    /** Puts a thing in a cell, in place of whatever is on its layer, which is not counted. */
    void put(int cell, Kind kind, int state);

    /** Takes a thing off the board and counts it. A piece taken this way leaves the rest of its cell untouched. */
    void remove(CellLayer layer, int cell);

    /** Takes a piece off the board, counts it, scores it if it is a gem, and tells the rest of its cell. */
    void destroy(int cell);

    /** Counts and scores a gem as cleared, and puts another piece in its place. */
    void turnGemInto(int cell, Kind kind);

    /** Counts one for the kind's goal. */
    void count(int cell, Kind kind);

    /** Adds to the moves, or in a timed level to the seconds. */
    void grant(int cell, int amount);

    BlastActions blasts();
}
