package dev.gemfall.client.admin.boardeditor;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;

/** The sketch as it stands, with the way back and forth. */
final class UndoHistory {
    private static final int MOST_STEPS = 500;

    private final Deque<Sketch> past = new ArrayDeque<>();
    private final Deque<Sketch> future = new ArrayDeque<>();
    private final Runnable changed;

    private Sketch now = new Sketch(Map.of());
    private String openStep = "";

    UndoHistory(Runnable changed) {
        this.changed = changed;
    }

    Sketch now() {
        return now;
    }

    /** With no way back. */
    void startFrom(Sketch first) {
        now = first;
    }

    void record(Sketch next) {
        record(next, "");
    }

    /** Changes in a row that name the same step, such as a stroke or the typing in one field, are undone as one. */
    void record(Sketch next, String step) {
        if (next.equals(now)) {
            return;
        }
        if (step.isEmpty() || !step.equals(openStep)) {
            past.push(now);
        }
        if (past.size() > MOST_STEPS) {
            past.removeLast();
        }
        openStep = step;
        future.clear();
        now = next;
        changed.run();
    }

    void endStep() {
        openStep = "";
    }

    boolean canUndo() {
        return !past.isEmpty();
    }

    boolean canRedo() {
        return !future.isEmpty();
    }

    void undo() {
        travel(past, future);
    }

    void redo() {
        travel(future, past);
    }

    private void travel(Deque<Sketch> from, Deque<Sketch> to) {
        if (!from.isEmpty()) {
            endStep();
            to.push(now);
            now = from.pop();
            changed.run();
        }
    }
}
