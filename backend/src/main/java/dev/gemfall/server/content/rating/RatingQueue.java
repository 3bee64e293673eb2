package dev.gemfall.server.content.rating;

import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import jakarta.annotation.PreDestroy;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/** Where the bots of this node play. One core is always left to the players, if there are two. */
@Component
class RatingQueue {
    static final int WORKERS = Math.max(1, Runtime.getRuntime().availableProcessors() - 1);
    static final int MOST_WAITING = 8;

    private final ThreadPoolExecutor workers;

    RatingQueue() {
        CustomizableThreadFactory threads = new CustomizableThreadFactory("rating-");
        threads.setThreadPriority(Thread.MIN_PRIORITY);
        threads.setDaemon(true);
        workers = new ThreadPoolExecutor(
                WORKERS, WORKERS, 0, TimeUnit.SECONDS, new ArrayBlockingQueue<>(MOST_WAITING), threads);
    }

    /** Throws a {@link Problem} if the queue is full. */
    void execute(Runnable work) {
        try {
            workers.execute(work);
        } catch (RejectedExecutionException full) {
            throw busy("Too many ratings are waiting. Try again shortly.");
        }
    }

    /** As {@link #execute}, but waits for the result. */
    <T> T await(Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, this::execute).join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    /** Work calls this between games, so that it does not hold up a server that is stopping. */
    void checkRunning() {
        if (workers.isShutdown()) {
            throw busy("The server is stopping. Try again shortly.");
        }
    }

    @PreDestroy
    void stop() {
        workers.shutdown();
    }

    private static Problem busy(String why) {
        return new Problem(ErrorCode.RATINGS_BUSY, why).retryAfter(5);
    }
}
