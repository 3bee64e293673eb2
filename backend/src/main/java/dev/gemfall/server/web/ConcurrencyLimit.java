package dev.gemfall.server.web;

import java.time.Duration;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Lets so many threads do something at once and so many more wait their turn, and refuses the rest. */
public final class ConcurrencyLimit {
    private final Semaphore running;
    private final Semaphore admitted;
    private final Duration longestWait;
    private final Supplier<Problem> refusal;

    public ConcurrencyLimit(int mostRunning, int mostWaiting, Duration longestWait, Supplier<Problem> refusal) {
        this.running = new Semaphore(mostRunning, true);
        this.admitted = new Semaphore(mostRunning + mostWaiting);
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
        if (!admitted.tryAcquire()) {
            throw refusal.get();
        }
        try {
            if (running.tryAcquire(longestWait.toMillis(), TimeUnit.MILLISECONDS)) {
                return;
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
        admitted.release();
        throw refusal.get();
    }

    public void leave() {
        running.release();
        admitted.release();
    }
}
