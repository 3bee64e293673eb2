package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.KindTrait;

/** Lets pieces fall and new ones enter. It goes in beats, in each of which a piece moves at most one step. */
final class Gravity {
    /** Levels with loops are refused, so no fall comes near this. At it, pieces would stay where they are. */
    private static final int MOST_BEATS = 10_000;

    private final Board board;
    private final Grid grid;
    private final CellSet bottoms;
    private final NewPieceChooser newPieces;
    private final boolean refill;
    private final boolean slides;
    private final MatchListenerHolder reporter;

    private final FastGravity freeFall;

    /** The cells that a piece has come into: in this beat, and since {@link #forget}. */
    private final CellSet justFilled = new CellSet();

    private final CellSet filled = new CellSet();

    private int beat;

    Gravity(MatchState state, MatchListenerHolder reporter) {
        board = state.board;
        grid = board.grid();
        bottoms = state.level.reach().bottoms();
        newPieces = new NewPieceChooser(state);
        refill = state.level.rules().refill();
        slides = state.level.rules().slides();
        this.reporter = reporter;
        freeFall = new FastGravity(board, newPieces);
    }

    void forget() {
        filled.clear();
    }

    /** Whether a piece has come into the cell since {@link #forget}. */
    boolean hasFilled(int cell) {
        return filled.contains(cell);
    }

    /** Runs until all has landed. */
    void settle() {
        if (!refill || reporter.listener.followsFalls() || !freeFall.fill(filled)) {
            fallInBeats();
        }
        reporter.listener.landed();
    }

    private void fallInBeats() {
        beat = 0;
        do {
            justFilled.clear();
            fallStraight();
            if (slides) {
                slide();
            }
            filled.addAll(justFilled);
        } while (!justFilled.isEmpty() && !board.isFull() && ++beat < MOST_BEATS);
    }

    private void fallStraight() {
        for (int row = grid.rows() - 1; row >= 0 && !board.isFull(); row--) {
            for (int open = board.openInRow(row); open != 0; open &= open - 1) {
                pull(Cell.leftmost(open, row));
            }
        }
    }

    /** Fills a cell from above, then the cell that this has emptied, and so on: a stack falls as one. */
    private void pull(int start) {
        int cell = board.isOpen(start) ? start : Cell.NONE;
        while (cell != Cell.NONE) {
            cell = fill(cell);
        }
    }

    /** Gives the cell that a piece left, if one did. */
    private int fill(int cell) {
        int inlet = cell;
        int source = grid.feeder(cell);
        while (source >= 0 && board.letsPass(source) && !spawns(inlet)) {
            inlet = source;
            source = grid.feeder(source);
        }
        if (spawns(inlet)) {
            newPieces.dropFromSpawner(cell);
            arrived(Cell.NONE, cell);
        } else if (source >= 0 && board.canFall(source)) {
            return hasJustMoved(source) ? Cell.NONE : move(source, cell);
        } else if (source >= 0 && isLooseBigPiece(source)) {
            dropBigPiece(board.corner(source));
        } else if (refill && startsAFall(inlet, source)) {
            newPieces.dropGem(cell);
            arrived(Cell.NONE, cell);
        }
        return Cell.NONE;
    }

    /** Whether gems enter at a cell whose feeder has no piece to give. */
    private boolean startsAFall(int cell, int feeder) {
        return feeder == Grid.TOP
                || (!slides && !grid.isExit(cell) && (feeder == Grid.CUT_OFF || !board.isOpen(feeder)));
    }

    private boolean isLooseBigPiece(int cell) {
        boolean loose = PackedThing.has(board.piece(cell), KindTrait.FALLS)
                && PackedThing.has(board.piece(cell), KindTrait.BIG);
        for (int part = 0; loose && part < Cell.SQUARE; part++) {
            loose = !board.isPinned(Cell.inSquare(board.corner(cell), part));
        }
        return loose;
    }

    private void dropBigPiece(int corner) {
        int under = corner + 2 * Cell.SIDE;
        if (!hasJustMoved(corner) && grid.letsSquareDrop(corner) && board.isOpen(under) && board.isOpen(under + 1)) {
            for (int part = Cell.SQUARE - 1; part >= 0; part--) {
                move(Cell.inSquare(corner, part), Cell.inSquare(corner, part) + Cell.SIDE);
            }
            pull(corner);
            pull(corner + 1);
        }
    }

    /** From the top down, so that pieces slide in just under what blocks a column and fall the rest of the way. */
    private void slide() {
        for (int row = 1; row < grid.rows(); row++) {
            for (int open = board.openInRow(row); open != 0; open &= open - 1) {
                int cell = Cell.leftmost(open, row);
                int source = grid.slideSource(cell, -1);
                source = canSlide(source) ? source : grid.slideSource(cell, 1);
                if (canSlide(source) && board.isOpen(cell) && !canFillFromAbove(cell)) {
                    pull(move(source, cell));
                }
            }
        }
    }

    /** A piece that could fall straight has just done so. One that is about to leave the board stays for that. */
    private boolean canSlide(int cell) {
        return cell != Cell.NONE
                && board.canFall(cell)
                && !hasJustMoved(cell)
                && !(bottoms.contains(cell) && PackedThing.has(board.piece(cell), KindTrait.LEAVES));
    }

    private boolean canFillFromAbove(int start) {
        for (int cell = start; !spawns(cell); cell = grid.feeder(cell)) {
            int feeder = grid.feeder(cell);
            if (feeder < 0) {
                return feeder == Grid.TOP && refill;
            }
            if (!board.isOpen(feeder) && !board.letsPass(feeder)) {
                return board.canFall(feeder) || hasJustMoved(feeder);
            }
        }
        return true;
    }

    private boolean spawns(int cell) {
        return board.spawns(cell) && refill;
    }

    private int move(int from, int to) {
        board.exchange(from, to);
        arrived(from, to);
        return from;
    }

    private void arrived(int from, int to) {
        justFilled.add(to);
        reporter.listener.fell(beat, from, to, board);
    }

    private boolean hasJustMoved(int cell) {
        return justFilled.contains(cell);
    }
}
