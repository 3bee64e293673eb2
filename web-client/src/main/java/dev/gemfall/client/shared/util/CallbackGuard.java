package dev.gemfall.client.shared.util;

import java.util.function.Consumer;

/** Drops callbacks that are out of date, such as those of a screen that the player has left, or of an earlier request. */
public final class CallbackGuard {
    private int generation;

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

    /** Drops all that have been wrapped so far. */
    public void leave() {
        generation++;
    }
}
