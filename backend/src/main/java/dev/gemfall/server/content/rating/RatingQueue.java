package dev.gemfall.server.content.rating;

import dev.gemfall.server.core.process.DaemonThreads;
import dev.gemfall.server.core.web.limit.RequestThreadPool;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import jakarta.annotation.PreDestroy;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Where the bots of this node play. It takes so much work of each kind, and refuses more with {@code ratings_busy}. */
@Component
public class RatingQueue {
    private final ExecutorService threads = Executors.newCachedThreadPool(DaemonThreads.named("rating-"));
    private final Map<BotWork, Semaphore> places = new EnumMap<>(BotWork.class);
    private final CoreScheduler scheduler;
    private final int mostCores;

    RatingQueue(RequestThreadPool requests, @Value("${gemfall.bots.cores}") int allowedCores) {
        if (allowedCores < 0) {
            throw new IllegalArgumentException("gemfall.bots.cores must be a number of cores, or 0 for all.");
        }
        int cores = Runtime.getRuntime().availableProcessors();
        mostCores = allowedCores == 0 ? cores : Math.min(cores, allowedCores);
        scheduler = new CoreScheduler(
                new IdleCores(cores, mostCores, requests::cpuNanos, System::nanoTime), System::nanoTime);
        for (BotWork kind : BotWork.values()) {
            places.put(kind, new Semaphore(kind.mostAtOnce));
        }
    }

    /** Runs {@code work} on this thread, which is to leave all playing to the workers that it is given. */
    public <T> T await(BotWork kind, Function<BotWorkers, T> work) {
        Semaphore taken = takePlace(kind);
        try {
            return work.apply(workersFor(kind));
        } finally {
            taken.release();
        }
    }

    /** Runs {@code work} on another thread, and then {@code afterwards}, by when its place is free again. */
    void execute(BotWork kind, Runnable work, Runnable afterwards) {
        Semaphore taken = takePlace(kind);
        startThread(() -> {
            try {
                work.run();
            } finally {
                taken.release();
                afterwards.run();
            }
        });
    }

    BotWorkers workersFor(BotWork kind) {
        return new BotWorkers(kind, mostCores, scheduler, this::startThread, this::checkRunning);
    }

    @PreDestroy
    void stop() {
        threads.shutdown();
    }

    private Semaphore takePlace(BotWork kind) {
        Semaphore free = Objects.requireNonNull(places.get(kind));
        if (!free.tryAcquire()) {
            throw busy("The bots already have %s %s to do. Try again shortly.".formatted(kind.mostAtOnce, kind.plural));
        }
        return free;
    }

    private void startThread(Runnable work) {
        try {
            threads.execute(work);
        } catch (RejectedExecutionException stopped) {
            throw stopping();
        }
    }

    /** Workers call this between games, so that they do not hold up a server that is stopping. */
    private void checkRunning() {
        if (threads.isShutdown()) {
            throw stopping();
        }
    }

    private static Problem stopping() {
        return busy("The server is stopping. Try again shortly.");
    }

    private static Problem busy(String why) {
        return new Problem(ErrorCode.RATINGS_BUSY, why).retryAfter(5);
    }
}
