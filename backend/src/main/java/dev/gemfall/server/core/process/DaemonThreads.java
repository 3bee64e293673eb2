package dev.gemfall.server.core.process;

import java.time.Duration;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.scheduling.support.TaskUtils;

/** Threads for background work that a stopping server does not wait for. */
public final class DaemonThreads {
    private DaemonThreads() {}

    public static ThreadFactory named(String prefix) {
        CustomizableThreadFactory threads = new CustomizableThreadFactory(prefix);
        threads.setDaemon(true);
        return threads;
    }

    /** Whatever a round throws is logged, and the next still runs. The executor alone would silently give up. */
    @SuppressWarnings("FutureReturnValueIgnored")
    public static void repeat(ScheduledExecutorService threads, Duration first, Duration between, Runnable round) {
        threads.scheduleWithFixedDelay(
                TaskUtils.decorateTaskWithErrorHandler(round, TaskUtils.LOG_AND_SUPPRESS_ERROR_HANDLER, true),
                first.toMillis(),
                between.toMillis(),
                TimeUnit.MILLISECONDS);
    }
}
