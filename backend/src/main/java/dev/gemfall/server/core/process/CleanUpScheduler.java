package dev.gemfall.server.core.process;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Does every {@link CleanUpTask} at intervals, in portions so that no lock is held for long. */
@Component
public class CleanUpScheduler implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(CleanUpScheduler.class);
    private static final int PORTION = 200;

    /** Soon enough for a server that never runs for a whole interval. */
    private static final Duration FIRST_ROUND = Duration.ofMinutes(5);

    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("clean-up-"));
    private final List<CleanUpTask> chores;
    private final Duration interval;

    CleanUpScheduler(List<CleanUpTask> chores, @Value("${gemfall.clean-up.every}") Duration interval) {
        this.chores = chores;
        this.interval = interval;
    }

    /** An interval of zero switches it off. */
    @EventListener(ApplicationStartedEvent.class)
    void start() {
        if (!interval.isZero()) {
            DaemonThreads.repeat(thread, FIRST_ROUND, interval, this::run);
        }
    }

    public void run() {
        for (CleanUpTask chore : chores) {
            try {
                finish(chore);
            } catch (RuntimeException failure) {
                LOG.warn("Cannot clean up {} until the next round", chore.subject(), failure);
            }
        }
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    private void finish(CleanUpTask chore) {
        long total = 0;
        for (int done; !thread.isShutdown() && (done = chore.doSome(PORTION)) > 0; ) {
            total += done;
        }
        if (total > 0) {
            LOG.info("Cleaned up {}: {}", chore.subject(), total);
        }
    }
}
