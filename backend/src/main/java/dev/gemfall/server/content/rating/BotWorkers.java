package dev.gemfall.server.content.rating;

import dev.gemfall.rules.bot.GameRunner;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Spreads one piece of work in the queue over the cores. What comes of it does not depend on how many there are. */
public final class BotWorkers implements GameRunner {
    private final BotWork work;
    private final int mostThreads;
    private final CoreScheduler scheduler;
    private final Executor threads;
    private final Runnable checkRunning;
    private volatile boolean begun;
    private volatile boolean cancelled;

    BotWorkers(BotWork work, int mostThreads, CoreScheduler scheduler, Executor threads, Runnable checkRunning) {
        this.work = work;
        this.mostThreads = mostThreads;
        this.scheduler = scheduler;
        this.threads = threads;
        this.checkRunning = checkRunning;
    }

    /** A part of the work that one thread does, such as a level. */
    public interface Part<T> {
        /** {@code afterEachGame} waits while others need the core, and throws if the result is no longer wanted. */
        T make(int index, Runnable afterEachGame);
    }

    @Override
    public <T> void run(int count, IntFunction<T> game, Predicate<T> wantsMore) {
        inOrder(count, (index, afterEachGame) -> game.apply(index), wantsMore);
    }

    /** As {@link #run}, for parts of many games. What a part throws is thrown after the results before it are given. */
    public <T> void inOrder(int count, Part<T> part, Predicate<T> wantsMore) {
        Results<T> results = new Results<>(count, wantsMore);
        CompletableFuture<?>[] workers = IntStream.range(0, Math.min(count, mostThreads))
                .mapToObj(worker -> CompletableFuture.runAsync(() -> makeParts(part, results), threads))
                .toArray(CompletableFuture<?>[]::new);
        try {
            CompletableFuture.allOf(workers).join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    /** Whether it has had a core yet. */
    boolean hasBegun() {
        return begun;
    }

    /** The work ends with a {@link CancellationException} after its present games. */
    void cancel() {
        cancelled = true;
    }

    private <T> void makeParts(Part<T> part, Results<T> results) {
        try (CoreScheduler.Turn turn = scheduler.join(work)) {
            turn.await();
            begun = true;
            Runnable giveWay = () -> {
                checkRunning.run();
                if (cancelled || results.isClosed()) {
                    throw new CancellationException();
                }
                turn.offer();
                turn.await();
            };
            for (int index = results.claim(); index >= 0; index = results.claim()) {
                CompletableFuture<T> result = new CompletableFuture<>();
                try {
                    giveWay.run();
                    result.complete(part.make(index, giveWay));
                } catch (RuntimeException | Error failure) {
                    result.completeExceptionally(failure);
                }
                results.add(index, result);
            }
        }
    }

    /** Hands out the indexes, and passes the results on in their order. */
    private static final class Results<T> {
        private final Predicate<T> wantsMore;
        private final Map<Integer, CompletableFuture<T>> early = new HashMap<>();
        private int end;
        private int claimed;
        private int passedOn;
        private volatile boolean closed;

        Results(int count, Predicate<T> wantsMore) {
            this.wantsMore = wantsMore;
            end = count;
        }

        /** -1 if there is nothing more to do. */
        synchronized int claim() {
            return closed || claimed >= end ? -1 : claimed++;
        }

        boolean isClosed() {
            return closed;
        }

        synchronized void add(int index, CompletableFuture<T> result) {
            early.put(index, result);
            if (result.isCompletedExceptionally()) {
                end = Math.min(end, index);
            }
            while (!closed && early.containsKey(passedOn)) {
                boolean more = false;
                try {
                    more = wantsMore.test(
                            Objects.requireNonNull(early.remove(passedOn++)).join());
                } finally {
                    closed = !more;
                }
            }
        }
    }
}
