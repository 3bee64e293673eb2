package dev.gemfall.client.game.shell;

import java.util.function.Consumer;

/** Drops the callbacks of a screen that the player has left. */
public final class ScreenCallbackGuard {
    private int screensLeft;

    /** Wraps a callback so that it runs only if the player is still on this screen. */
    public <T> Consumer<T> whileHere(Consumer<T> callback) {
        int mine = screensLeft;
        return value -> {
            if (mine == screensLeft) {
                callback.accept(value);
            }
        };
    }

    public Runnable ifStillHere(Runnable task) {
        Consumer<Runnable> guarded = whileHere(Runnable::run);
        return () -> guarded.accept(task);
    }

    void leave() {
        screensLeft++;
    }
}
