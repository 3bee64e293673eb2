package dev.gemfall.server.core.web.limit;

import dev.gemfall.server.core.web.problem.Problem;
import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Lets so many threads do something at once and so many more wait their turn, and refuses the rest. */
public final class ConcurrencyLimit {
    private final Semaphore running;
    private final Semaphore waitingPlaces;
    private final Duration longestWait;
    private final Supplier<Problem> refusal;

    /** Each who waits holds a thread, so limits of which there are many share their places. */
    public ConcurrencyLimit(int mostRunning, Semaphore waitingPlaces, Duration longestWait, Supplier<Problem> refusal) {
        this.running = new Semaphore(mostRunning, true);
        this.waitingPlaces = waitingPlaces;
        this.longestWait = longestWait;
        this.refusal = refusal;
    }

    public void run(Runnable work) {
        call(() -> {
            work.run();
            return true;
        });
    }

    public <T> T call(Supplier<T> work) {
        enter();
        try {
            return work.get();
        } finally {
            leave();
        }
    }

    /** Unless this throws, the caller must {@link #leave}. */
    public void enter() {
        try {
            if (running.tryAcquire(0, TimeUnit.MILLISECONDS) || waitForTurn()) {
                return;
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
        throw refusal.get();
    }

    public void leave() {
        running.release();
    }

    private boolean waitForTurn() throws InterruptedException {
        if (!waitingPlaces.tryAcquire()) {
            return false;
        }
        try {
            return running.tryAcquire(longestWait.toMillis(), TimeUnit.MILLISECONDS);
        } finally {
            waitingPlaces.release();
        }
    }
}
