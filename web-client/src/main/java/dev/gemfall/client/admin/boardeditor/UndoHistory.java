package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.rules.match.editing.EditableLevel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;

/** The level as it stands, with the way back and forth. */
final class UndoHistory {
    private static final int MOST_STEPS = 500;

    private final Deque<EditableLevel> past = new ArrayDeque<>();
    private final Deque<EditableLevel> future = new ArrayDeque<>();
    private final Runnable changed;

    private EditableLevel now = new EditableLevel(Map.of());
    private String openStep = "";

    UndoHistory(Runnable changed) {
        this.changed = changed;
    }

    EditableLevel now() {
        return now;
    }

    /** With no way back. */
    void startFrom(EditableLevel first) {
        now = first;
    }

    void record(EditableLevel next) {
        record(next, "");
    }

    /** Changes in a row that name the same step, such as a stroke or the typing in one field, are undone as one. */
    void record(EditableLevel next, String step) {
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
        moveCurrent(past, future);
    }

    void redo() {
        moveCurrent(future, past);
    }

    private void moveCurrent(Deque<EditableLevel> from, Deque<EditableLevel> to) {
        if (!from.isEmpty()) {
            endStep();
            to.push(now);
            now = from.pop();
            changed.run();
        }
    }
}
