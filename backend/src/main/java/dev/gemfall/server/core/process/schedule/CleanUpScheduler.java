package dev.gemfall.server.core.process.schedule;

import dev.gemfall.server.core.process.CleanUpTask;
import java.time.Duration;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Does every {@link CleanUpTask} at intervals, in portions so that no lock is held for long. */
@Component
public class CleanUpScheduler {
    private static final Logger LOG = LoggerFactory.getLogger(CleanUpScheduler.class);
    private static final int PORTION = 200;

    /** Soon enough for a server that never runs for a whole interval. */
    private static final Duration FIRST_ROUND = Duration.ofMinutes(5);

    private final List<CleanUpTask> tasks;
    private final RecurringWork work;
    private final Duration interval;

    CleanUpScheduler(
            List<CleanUpTask> tasks, RecurringWork work, @Value("${gemfall.clean-up.every}") Duration interval) {
        this.tasks = tasks;
        this.work = work;
        this.interval = interval;
    }

    /** An interval of zero switches it off. */
    @EventListener(ApplicationStartedEvent.class)
    void start() {
        if (!interval.isZero()) {
            work.repeat("clean up", FIRST_ROUND, interval, this::run);
        }
    }

    public void run() {
        tasks.forEach(task -> work.tryTo("clean up " + task.subject(), () -> finish(task)));
    }

    private static void finish(CleanUpTask task) {
        long total = RecurringWork.inPortions(task::doSome, PORTION);
        if (total > 0) {
            LOG.info("Cleaned up {}: {}", task.subject(), total);
        }
    }
}
