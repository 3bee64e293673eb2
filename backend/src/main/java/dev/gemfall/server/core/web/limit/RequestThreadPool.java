package dev.gemfall.server.core.web.limit;

import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import org.apache.coyote.ProtocolHandler;
import org.apache.tomcat.util.threads.TaskQueue;
import org.apache.tomcat.util.threads.TaskThreadFactory;
import org.apache.tomcat.util.threads.ThreadPoolExecutor;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.tomcat.TomcatProtocolHandlerCustomizer;
import org.springframework.stereotype.Component;

/**
 * The threads that serve requests and sockets. They know how long their work has waited for them, so that a backlog is
 * refused, which is quick, instead of being served ever later.
 */
@Component
public class RequestThreadPool implements TomcatProtocolHandlerCustomizer<ProtocolHandler>, AutoCloseable {
    private static final Duration LONGEST_WAIT = Duration.ofSeconds(1);
    private static final int KEPT_THREADS = 10;
    private static final ThreadLocal<Boolean> LATE = ThreadLocal.withInitial(() -> false);

    private final ThreadMXBean cpuClock = ManagementFactory.getThreadMXBean();
    private final LongAdder cpuNanos = new LongAdder();
    private final TaskQueue backlog = new TaskQueue();
    private final ThreadPoolExecutor threads;

    RequestThreadPool(@Value("${server.tomcat.threads.max}") int most) {
        TaskThreadFactory workers = new TaskThreadFactory("worker-", true, Thread.NORM_PRIORITY);
        threads = new ThreadPoolExecutor(Math.min(KEPT_THREADS, most), most, 1, TimeUnit.MINUTES, backlog, workers);
        backlog.setParent(threads);
    }

    public static Problem overloaded() {
        return new Problem(ErrorCode.OVERLOADED, "The server has more to do than it can. Try again.").retryAfter(2);
    }

    /** For the request or message that this thread is serving. */
    public void refuseIfLate() {
        if (LATE.get() && !backlog.isEmpty()) {
            throw overloaded();
        }
    }

    /** The processor time that all requests and messages have taken on these threads. */
    public long cpuNanos() {
        return cpuNanos.sum();
    }

    @Override
    public void customize(ProtocolHandler tomcat) {
        tomcat.setExecutor(this::execute);
    }

    @Override
    public void close() {
        threads.shutdown();
    }

    private void execute(Runnable work) {
        long due = System.nanoTime() + LONGEST_WAIT.toNanos();
        threads.execute(() -> {
            LATE.set(System.nanoTime() - due > 0);
            long before = cpuClock.getCurrentThreadCpuTime();
            work.run();
            cpuNanos.add(cpuClock.getCurrentThreadCpuTime() - before);
        });
    }
}
