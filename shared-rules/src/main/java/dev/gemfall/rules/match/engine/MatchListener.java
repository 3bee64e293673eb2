package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.kind.Layer;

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

    /** A step of the chain begins; the first is 1. */
    default void stepped(int chain) {}

    /** The changes, counts and score that follow are this match's doing. */
    default void matched(int colour, CellSet cells) {}

    /** A thing came, went or changed its state. */
    default void changed(int cell, Layer layer, int was, int now) {}

    default void counted(int cell, int counter) {}

    default void scored(int points) {}

    /** A piece fell one step in this beat of a fall. */
    default void fell(int beat, int from, int to, Board board) {}

    /** A new piece entered the board in this beat of a fall. */
    default void entered(int beat, int cell, Board board) {}

    /** Everything that could fall has landed. */
    default void landed() {}

    default void rested(int chain, Status status) {}
}
