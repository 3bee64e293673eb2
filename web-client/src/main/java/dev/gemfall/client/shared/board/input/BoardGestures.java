package dev.gemfall.client.shared.board.input;

import dev.gemfall.rules.match.engine.Move;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Direction;
import dev.gemfall.rules.match.grid.Grid;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Turns drags, clicks and a cursor into moves. Positions are in cells from the board's top left. */
public final class BoardGestures {
    /** How far a press must travel to be a drag. */
    private static final double DRAG_THRESHOLD = 0.3;

    /** What gestures act on. */
    public interface Target {
        boolean canPick(int cell);

        /** Whether a tap on this cell is a move by itself. */
        boolean canTap(int cell);

        /** Makes a {@link Move}. */
        void move(int move);

        /** The player tried to take something that does not move. */
        void refuse(int cell);
    }

    private final Grid grid;
    private final Target target;
    private int picked = Cell.NONE;
    private int cursor = Cell.NONE;
    private int lastCursor;
    private @Nullable IntConsumer aiming;
    private boolean pressing;
    private boolean pickedBeforePress;
    private double pressX;
    private double pressY;

    public BoardGestures(Grid grid, Target target) {
        this.grid = grid;
        this.target = target;
        int middle = grid.cellAt(grid.columns() / 2, grid.rows() / 2);
        lastCursor = middle != Cell.NONE || grid.cellCount() == 0 ? middle : grid.cell(grid.cellCount() / 2);
    }

    public int picked() {
        return picked;
    }

    /** {@link Cell#NONE} while the player uses a pointer. */
    public int cursor() {
        return cursor;
    }

    /** Until this is called with null, choosing a cell only hands it on. */
    public void aim(@Nullable IntConsumer chosen) {
        cancel();
        aiming = chosen;
    }

    void press(double x, double y) {
        cursor = Cell.NONE;
        int cell = grid.cellAt((int) Math.floor(x), (int) Math.floor(y));
        if (tookAim(cell)) {
            return;
        }
        if (cell != Cell.NONE && picked != Cell.NONE && Cell.areSideBySide(picked, cell)) {
            swapPickedWith(cell);
            return;
        }
        pickedBeforePress = cell == picked;
        pick(cell);
        pressing = picked != Cell.NONE;
        pressX = x;
        pressY = y;
    }

    void drag(double x, double y) {
        double right = x - pressX;
        double down = y - pressY;
        if (pressing && Math.max(Math.abs(right), Math.abs(down)) >= DRAG_THRESHOLD) {
            Direction sideways = right > 0 ? Direction.RIGHT : Direction.LEFT;
            Direction upOrDown = down > 0 ? Direction.DOWN : Direction.UP;
            swapPickedWith(beside(picked, Math.abs(right) > Math.abs(down) ? sideways : upOrDown, 1));
        }
    }

    void release() {
        if (pressing && (pickedBeforePress || target.canTap(picked))) {
            putDown();
        }
        pressing = false;
    }

    /** Puts down whatever is picked up, and tells whether anything was. */
    public boolean cancel() {
        boolean held = picked != Cell.NONE;
        picked = Cell.NONE;
        pressing = false;
        return held;
    }

    /** Swaps the picked gem that way, or else moves the cursor, over any holes. The first use only shows the cursor. */
    void arrow(Direction direction) {
        if (picked != Cell.NONE) {
            int to = beside(picked, direction, 1);
            moveCursor(to == Cell.NONE ? picked : to);
            swapPickedWith(to);
            return;
        }
        int next = Cell.NONE;
        for (int steps = 1; cursor != Cell.NONE && next == Cell.NONE && steps < Cell.SIDE; steps++) {
            next = beside(cursor, direction, steps);
        }
        moveCursor(next == Cell.NONE ? lastCursor : next);
    }

    /** Picks up the piece under the cursor, or puts it down, which fires a bonus. */
    void pickAtCursor() {
        if (picked != Cell.NONE) {
            putDown();
            return;
        }
        moveCursor(lastCursor);
        if (!tookAim(cursor)) {
            pick(cursor);
        }
    }

    private boolean tookAim(int cell) {
        IntConsumer chosen = aiming;
        if (chosen != null && cell != Cell.NONE) {
            chosen.accept(cell);
        }
        return chosen != null;
    }

    private void putDown() {
        int cell = picked;
        cancel();
        if (target.canTap(cell)) {
            target.move(Move.of(cell, cell));
        }
    }

    private void pick(int cell) {
        picked = cell != Cell.NONE && target.canPick(cell) ? cell : Cell.NONE;
        if (cell != picked) {
            target.refuse(cell);
        }
    }

    private void swapPickedWith(int to) {
        int from = picked;
        cancel();
        if (to == Cell.NONE) {
            target.refuse(from);
        } else {
            target.move(Move.of(from, to));
        }
    }

    public void moveCursor(int cell) {
        cursor = cell;
        lastCursor = cell;
    }

    private int beside(int cell, Direction direction, int steps) {
        return grid.cellAt(Cell.column(cell) + direction.columns() * steps, Cell.row(cell) + direction.rows() * steps);
    }
}
