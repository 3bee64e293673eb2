package dev.gemfall.client.shared.util;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Drops callbacks that are out of date, such as those of a screen that the player has left, or of an earlier request. */
public final class CallbackGuard {
    private final Map<Integer, Runnable> waiting = new HashMap<>();
    private int generation;
    private int tasks;

    /** Wraps a callback so that it runs only until the next {@link #leave}. */
    public <T> Consumer<T> whileHere(Consumer<T> callback) {
        int mine = generation;
        return value -> {
            if (mine == generation) {
                callback.accept(value);
            }
        };
    }

    public Runnable ifStillHere(Runnable task) {
        Consumer<Runnable> guarded = whileHere(Runnable::run);
        return () -> guarded.accept(task);
    }

    /** For a task that waits long and runs once. Leaving also frees all that it refers to, such as a whole screen. */
    public Runnable onceIfStillHere(Runnable task) {
        int key = tasks++;
        waiting.put(key, task);
        return () -> {
            Runnable kept = waiting.remove(key);
            if (kept != null) {
                kept.run();
            }
        };
    }

    /** Drops all that have been wrapped so far. */
    public void leave() {
        generation++;
        waiting.clear();
    }
}
