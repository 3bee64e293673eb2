package dev.gemfall.rules.match.engine;

import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.ColumnMasks;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;

/**
 * A short cut for {@link Gravity} when nobody watches and every gap lies straight under an inlet: all gaps close at
 * once. It leaves the board and the generator exactly as falling beat by beat would.
 */
final class FastGravity {
    /** The cells from an inlet down to the lowest gap that it fills, in columns side by side that are alike in them. */
    private static final class Lane {
        int columns;
        boolean spawns;

        // A bit for each row.
        int rows;
        int gaps;

        /** The rows from where the highest gap would be by now. That gap sinks by one cell in every beat. */
        int fromHighestGap;

        /** In a beat, the lane whose highest gap is lower on screen gets its pieces first, and then the left one. */
        boolean comesBefore(Lane other) {
            int gap = Integer.lowestOneBit(fromHighestGap);
            int otherGap = Integer.lowestOneBit(other.fromHighestGap);
            return gap > otherGap || (gap == otherGap && columns < other.columns);
        }
    }

    /** With more, which hardly ever happens, pieces fall beat by beat. */
    private static final int MOST_LANES = Cell.SIDE;

    private final Board board;
    private final ColumnMasks columns;
    private final Grid grid;
    private final Inlets inlets;
    private final NewPieceChooser newPieces;

    private final Lane[] lanes = new Lane[MOST_LANES];
    private int laneCount;

    /** The indexes of the lanes that still have gaps, in the order in which they get their pieces. */
    private final int[] queue = new int[MOST_LANES];

    private int queued;

    FastGravity(Board board, Inlets inlets, NewPieceChooser newPieces) {
        this.board = board;
        this.inlets = inlets;
        this.newPieces = newPieces;
        columns = board.columns();
        grid = board.grid();
        for (int i = 0; i < lanes.length; i++) {
            lanes[i] = new Lane();
        }
    }

    /** Fills the board and marks the cells that change, by column, unless something would hinder the fall. */
    boolean fill(int[] filled) {
        laneCount = 0;
        for (int rest = columns.withGaps(); rest != 0; rest &= rest - 1) {
            if (!findLanes(Integer.numberOfTrailingZeros(rest))) {
                return false;
            }
        }
        queued = 0;
        for (int i = 0; i < laneCount; i++) {
            Lane lane = lanes[i];
            for (int rest = lane.columns; rest != 0; rest &= rest - 1) {
                filled[Integer.numberOfTrailingZeros(rest)] |= lane.rows;
            }
            lane.gaps = board.closeGaps(lane.columns, lane.rows, lane.gaps);
            enqueue(i);
        }
        while (queued > 0) {
            dropOneBeat();
        }
        return true;
    }

    /** Tells whether each gap of the column is in a lane, or else stays open. */
    private boolean findLanes(int column) {
        int cells = grid.cellsInColumn(column);
        int spawning = columns.spawning(column);
        int tops = (cells & ~grid.fedFromAbove(column)) | (columns.stopping(column) << 1) | spawning;
        for (int gaps = columns.open(column); gaps != 0; ) {
            int downToGap = (2 << Cell.lowestRow(gaps)) - 1;
            int rows = cells & downToGap & (-1 << Cell.lowestRow(tops & downToGap));
            int top = Cell.at(column, Integer.numberOfTrailingZeros(rows));
            if (laneCount < MOST_LANES && inlets.isInlet(top)) {
                addLane(column, rows & ~columns.passable(column), gaps & rows, (spawning & rows) != 0);
            } else if (laneCount == MOST_LANES || Integer.bitCount(rows) > 1 || !inlets.staysOpen(top)) {
                return false;
            }
            gaps &= ~rows;
        }
        return true;
    }

    private void addLane(int column, int rows, int gaps, boolean spawns) {
        Lane last = lanes[Math.max(0, laneCount - 1)];
        boolean isBesideLast = laneCount > 0 && ((last.columns << 1) & (1 << column)) != 0;
        if (isBesideLast && last.rows == rows && last.gaps == gaps && last.spawns == spawns) {
            last.columns |= 1 << column;
            return;
        }
        Lane lane = lanes[laneCount++];
        lane.columns = 1 << column;
        lane.spawns = spawns;
        lane.rows = rows;
        lane.gaps = gaps;
        lane.fromHighestGap = rows & -Integer.lowestOneBit(gaps);
    }

    private void dropOneBeat() {
        int count = queued;
        queued = 0;
        for (int i = 0; i < count; i++) {
            Lane lane = lanes[queue[i]];
            int row = Cell.lowestRow(lane.gaps);
            if (lane.spawns) {
                for (int rest = lane.columns; rest != 0; rest &= rest - 1) {
                    newPieces.dropFromSpawner(Cell.leftmost(rest, row));
                }
            } else {
                newPieces.dropGems(lane.columns, row);
            }
            lane.gaps ^= 1 << row;
            if (lane.gaps != 0) {
                lane.fromHighestGap &= lane.fromHighestGap - 1;
                enqueue(queue[i]);
            }
        }
    }

    private void enqueue(int index) {
        int place = queued++;
        for (; place > 0 && lanes[index].comesBefore(lanes[queue[place - 1]]); place--) {
            queue[place] = queue[place - 1];
        }
        queue[place] = index;
    }
}
