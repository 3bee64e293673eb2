package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.CellLayer;

/** Hears what the engine does, as it does it. Sets and boards passed here are reused: copy what you keep. */
public interface MatchListener {
    MatchListener NOBODY = new MatchListener() {};

    /** Why the whole board was laid out anew. */
    enum Laying {
        START("start"),
        SHUFFLE("shuffle"),
        /** A chain reached its bound. */
        DEAL("deal"),
        RESTART("restart"),
        REWIND("rewind");

        private final String word;

        Laying(String word) {
            this.word = word;
        }

        public String word() {
            return word;
        }
    }

    default void laid(Laying why, Board board) {}

    default void swapped(int from, int to) {}

    default void tapped(int cell) {}

    /** A step of the chain begins; the first is 1. */
    default void stepped(int chain) {}

    /** What follows is this match's doing. Its bonus will appear in {@code birthplace}, unless that is none. */
    default void matched(int colour, CellSet cells, int birthplace) {}

    /** What follows is this blast's doing. */
    default void blasted(String name, int origin, CellSet area) {}

    /** A flyer goes to where the next blast is, with a piece as its cargo or with none. */
    default void flew(int from, int to, int cargo) {}

    /** Moves or seconds were added, by the thing in a cell or, with no cell, by a booster. */
    default void granted(int cell, int amount) {}

    /** The game is won, and what follows is for score alone. */
    default void finale(int rockets) {}

    /** A thing came, went or changed its state. */
    default void changed(int cell, CellLayer layer, int was, int now) {}

    default void counted(int cell, int counter) {}

    default void scored(int points) {}

    /** Whether it needs to hear of every step through {@link #fell}, which makes falling slower. */
    default boolean followsFalls() {
        return false;
    }

    /** A piece fell one step in this beat of a fall; from no cell, if it is new. */
    default void fell(int beat, int from, int to, Board board) {}

    /** Everything that could fall has landed. */
    default void landed() {}

    default void rested(int chain, Status status) {}
}
