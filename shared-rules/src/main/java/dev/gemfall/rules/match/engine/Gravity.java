package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellSet;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.kind.KindTrait;
import java.util.Arrays;

/** Lets pieces fall and new ones enter. It goes in beats, in each of which a piece moves at most one step. */
final class Gravity {
    /** Levels with loops are refused, so no fall comes near this. At it, pieces would stay where they are. */
    private static final int MOST_BEATS = 10_000;

    private final Board board;
    private final Grid grid;
    private final CellSet bottoms;
    private final Inlets inlets;
    private final NewPieceChooser newPieces;
    private final boolean refill;
    private final boolean slides;
    private final MatchListenerHolder reporter;

    private final FastGravity freeFall;

    /** The cells that a piece has come into in this beat. */
    private final CellSet justFilled = new CellSet();

    /** By column, a bit for each row that a piece has come into since {@link #forget}. */
    private final int[] filled = new int[Cell.SIDE];

    private int beat;

    Gravity(MatchState state, MatchListenerHolder reporter) {
        board = state.board;
        grid = board.grid();
        bottoms = state.level.reach().bottoms();
        inlets = new Inlets(state);
        newPieces = new NewPieceChooser(state);
        refill = state.level.rules().refill();
        slides = state.level.rules().slides();
        this.reporter = reporter;
        freeFall = new FastGravity(board, inlets, newPieces);
    }

    void forget() {
        Arrays.fill(filled, 0);
    }

    /** Whether a piece has come into the cell since {@link #forget}. */
    boolean hasFilled(int cell) {
        return (filled[Cell.column(cell)] & (1 << Cell.row(cell))) != 0;
    }

    /** Runs until all has landed. */
    void settle() {
        boolean mayHurry = refill && !reporter.listener.followsFalls();
        for (beat = 0; beat < MOST_BEATS; beat++) {
            if ((mayHurry && freeFall.fill(filled)) || !fallOneBeat()) {
                break;
            }
        }
        reporter.listener.landed();
    }

    /** Tells whether anything moved. */
    private boolean fallOneBeat() {
        justFilled.clear();
        fallStraight();
        if (slides) {
            slide();
        }
        return !justFilled.isEmpty();
    }

    private void fallStraight() {
        for (int row = Cell.lowestRow(board.columns().rowsWithGaps()); row >= 0; row--) {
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
        while (!inlets.spawns(inlet)) {
            if (source < 0 || !board.letsPass(source)) {
                return fillFrom(source, inlet, cell);
            }
            inlet = source;
            source = grid.feeder(source);
        }
        newPieces.dropFromSpawner(cell);
        arrived(Cell.NONE, cell);
        return Cell.NONE;
    }

    /** The source is the inlet's feeder. Between the inlet and the cell there are only cells that let pieces pass. */
    private int fillFrom(int source, int inlet, int cell) {
        if (source >= 0 && board.canFall(source)) {
            return hasJustMoved(source) ? Cell.NONE : move(source, cell);
        }
        if (source >= 0 && board.canFallAsSquare(source)) {
            dropBigPiece(board.corner(source));
        } else if (inlets.startsAFall(inlet, source)) {
            newPieces.dropGem(cell);
            arrived(Cell.NONE, cell);
        }
        return Cell.NONE;
    }

    private void dropBigPiece(int corner) {
        if (!hasJustMoved(corner) && board.hasRoomToDrop(corner)) {
            for (int part = Cell.SQUARE - 1; part >= 0; part--) {
                int from = Cell.inSquare(corner, part);
                board.exchange(from, from + Cell.SIDE);
                arrived(from, from + Cell.SIDE);
            }
            pull(corner);
            pull(corner + 1);
        }
    }

    /** From the top down, so that pieces slide in just under what blocks a column and fall the rest of the way. */
    private void slide() {
        for (int rows = board.columns().rowsWithGaps() & -2; rows != 0; ) {
            int row = Integer.numberOfTrailingZeros(rows);
            rows &= rows - 1;
            int open = board.openInRow(row);
            int resting = board.fallingInRow(row - 1) & ~justFilled.row(row - 1);
            for (open &= (resting << 1) | (resting >> 1); open != 0; open &= open - 1) {
                int cell = Cell.leftmost(open, row);
                if (canFillFromAbove(cell)) {
                    continue;
                }
                int source = grid.slideSource(cell, -1);
                source = canSlide(source) ? source : grid.slideSource(cell, 1);
                if (canSlide(source) && board.isOpen(cell)) {
                    pull(move(source, cell));
                    rows = board.columns().rowsWithGaps() & (-2 << row);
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
        for (int cell = start; !inlets.spawns(cell); cell = grid.feeder(cell)) {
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

    private int move(int from, int to) {
        board.drop(from, to);
        arrived(from, to);
        return from;
    }

    private void arrived(int from, int to) {
        justFilled.add(to);
        filled[Cell.column(to)] |= 1 << Cell.row(to);
        reporter.listener.fell(beat, from, to, board);
    }

    private boolean hasJustMoved(int cell) {
        return justFilled.contains(cell);
    }
}
