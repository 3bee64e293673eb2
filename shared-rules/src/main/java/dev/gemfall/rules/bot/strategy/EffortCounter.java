package dev.gemfall.rules.bot.strategy;

import dev.gemfall.rules.match.engine.MatchState;

/**
 * Counts the effort of playing, in steps of about one piece changed or moved. Bounds on it stand in for a clock, and
 * fall in the same place on every machine.
 */
public final class EffortCounter {
    /** Roughly, on one core of a small server. */
    public static final long STEPS_PER_SECOND = 12_000_000;

    /** Copying a board and looking it over takes a step for so many cells. */
    private static final int CELLS_PER_STEP = 8;

    private long steps;

    public void add(int more) {
        steps += more;
    }

    public long steps() {
        return steps;
    }

    Meter meter(MatchState board) {
        return new Meter(board);
    }

    /** Adds what happens on one board. */
    final class Meter {
        private final MatchState board;
        private final int stepsPerMove;
        private int changesCounted;

        private Meter(MatchState board) {
            this.board = board;
            stepsPerMove = 1 + board.sight().grid().cellCount() / CELLS_PER_STEP;
        }

        /** Counts a move, and every change since the last. */
        void countMove() {
            add(stepsPerMove + board.changes() - changesCounted);
            changesCounted = board.changes();
        }

        /** Counts a move that was only previewed as if it had been made on a copy, which is one change more. */
        void countPreview(int changes) {
            add(stepsPerMove + 1 + changes);
        }
    }
}
