package dev.gemfall.server.core.process;

import java.time.Duration;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.scheduling.TaskScheduler;
import org.springframework.stereotype.Component;

/** Does every {@link CleanUpTask} at intervals, in portions so that no lock is held for long. */
@Component
public class CleanUpScheduler {
    private static final Logger LOG = LoggerFactory.getLogger(CleanUpScheduler.class);
    private static final int PORTION = 200;

    /** Soon enough for a server that never runs for a whole interval. */
    private static final Duration FIRST_ROUND = Duration.ofMinutes(5);

    private final List<CleanUpTask> tasks;
    private final TaskScheduler scheduler;
    private final Duration interval;

    CleanUpScheduler(
            List<CleanUpTask> tasks, TaskScheduler scheduler, @Value("${gemfall.clean-up.every}") Duration interval) {
        this.tasks = tasks;
        this.scheduler = scheduler;
        this.interval = interval;
    }

    /** An interval of zero switches it off. */
    @EventListener(ApplicationStartedEvent.class)
    @SuppressWarnings("FutureReturnValueIgnored") // The scheduler logs what a task throws.
    void start() {
        if (!interval.isZero()) {
            scheduler.scheduleWithFixedDelay(
                    this::run, scheduler.getClock().instant().plus(FIRST_ROUND), interval);
        }
    }

    public void run() {
        for (CleanUpTask task : tasks) {
            try {
                finish(task);
            } catch (RuntimeException failure) {
                LOG.warn("Cannot clean up {} until the next round", task.subject(), failure);
            }
        }
    }

    private void finish(CleanUpTask task) {
        long total = 0;
        for (int done; !Thread.currentThread().isInterrupted() && (done = task.doSome(PORTION)) > 0; ) {
            total += done;
        }
        if (total > 0) {
            LOG.info("Cleaned up {}: {}", task.subject(), total);
        }
    }
}
