package dev.gemfall.server.core.process.schedule;

import dev.gemfall.server.core.database.DatabaseOutage;
import java.time.Duration;
import java.util.function.IntUnaryOperator;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.concurrent.ThreadPoolTaskScheduler;
import org.springframework.stereotype.Component;

/** Runs work that is done again and again, so that after a failure it is enough to wait for the next time. */
@Component
public record RecurringWork(ThreadPoolTaskScheduler scheduler) {
    private static final Logger LOG = LoggerFactory.getLogger(RecurringWork.class);

    /** Does the work after {@code first}, and then {@code between} after each end. {@code what} is as for {@link #tryTo}. */
    @SuppressWarnings("FutureReturnValueIgnored") // The task does not throw.
    public void repeat(String what, Duration first, Duration between, Runnable work) {
        scheduler.scheduleWithFixedDelay(
                () -> tryTo(what, work), scheduler.getClock().instant().plus(first), between);
    }

    /** Logs a failure as "Cannot {@code what}", unless the server is stopping or the database is away. */
    public void tryTo(String what, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException failure) {
            if (!scheduler.getScheduledExecutor().isShutdown() && !DatabaseOutage.explains(failure)) {
                LOG.warn("Cannot {} until the next try", what, failure);
            }
        }
    }

    /**
     * Goes on for as long as the task fills its portion, and tells how many it did in all.
     *
     * @param task does at most so many, and tells how many it did
     */
    public static long inPortions(IntUnaryOperator task, int portion) {
        long total = 0;
        int done = portion;
        while (done >= portion && !Thread.currentThread().isInterrupted()) {
            done = task.applyAsInt(portion);
            total += done;
        }
        return total;
    }
}
