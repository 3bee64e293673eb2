package dev.gemfall.server.content.rating;

import dev.gemfall.server.core.web.problem.Problem;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.scheduling.TaskScheduler;
import org.springframework.stereotype.Component;

/** Runs work in the ratings' queue that nobody waits for, and reports on it to the {@link RatingJobStore}. */
@Component
public class RatingJobs {
    private static final Logger LOG = LoggerFactory.getLogger(RatingJobs.class);
    private static final Duration BETWEEN_REPORTS = Duration.ofMillis(250);

    private final RatingQueue queue;
    private final RatingJobStore store;
    private final TaskScheduler scheduler;

    RatingJobs(RatingQueue queue, RatingJobStore store, TaskScheduler scheduler) {
        this.queue = queue;
        this.store = store;
        this.scheduler = scheduler;
    }

    /** Throws a {@link Problem} if the queue is full. A problem that {@code work} throws is the reason for its failure. */
    public UUID start(BotWork kind, int total, BiConsumer<BotWorkers, JobProgress> work) {
        return start(kind, null, total, work);
    }

    /** As the other, with a subject by which {@link RatingJobStore#findUnfinished} finds it. */
    UUID start(BotWork kind, @Nullable String subject, int total, BiConsumer<BotWorkers, JobProgress> work) {
        UUID id = store.create(kind, subject, total);
        RunningJob job = new RunningJob(id, total, queue.workersFor(kind));
        try {
            job.startReporting();
            queue.execute(kind, () -> job.run(work), job::finish);
        } catch (Problem busy) {
            job.stopReporting();
            store.delete(id);
            throw busy;
        }
        return id;
    }

    private final class RunningJob {
        private final UUID id;
        private final int total;
        private final BotWorkers workers;
        private final JobProgress progress = new JobProgress();
        private volatile @Nullable String reason = "The bots failed. The server's log has the cause.";
        private @Nullable Future<?> reports;
        private boolean over;
        private int resultsStored;

        RunningJob(UUID id, int total, BotWorkers workers) {
            this.id = id;
            this.total = total;
            this.workers = workers;
        }

        void run(BiConsumer<BotWorkers, JobProgress> work) {
            try {
                work.accept(workers, progress);
                reason = null;
            } catch (Problem refusal) {
                reason = String.valueOf(refusal.getBody().getDetail());
            } catch (CancellationException cancelled) {
                LOG.debug("Job {} was cancelled", id);
            } catch (RuntimeException failure) {
                LOG.warn("Job {} failed", id, failure);
            }
        }

        synchronized void startReporting() {
            reports = scheduler.scheduleWithFixedDelay(this::report, BETWEEN_REPORTS);
        }

        synchronized void stopReporting() {
            if (reports != null) {
                reports.cancel(false);
            }
        }

        synchronized void finish() {
            over = true;
            report();
        }

        /** A report that is lost is made good by the next. */
        private synchronized void report() {
            try {
                StoredJob<Object> state = state();
                boolean wanted = store.report(state, resultsStored);
                resultsStored += state.results().size();
                if (over || !wanted) {
                    workers.cancel();
                    stopReporting();
                }
            } catch (DataAccessException failure) {
                LOG.warn("A job's progress could not be stored: {}", failure.getMessage());
            }
        }

        private StoredJob<Object> state() {
            int done = progress.done();
            List<Object> results = progress.resultsAfter(resultsStored);
            if (!over) {
                return new StoredJob<>(id, workers.hasBegun() ? "running" : "queued", done, total, null, results);
            }
            return reason == null
                    ? new StoredJob<>(id, "done", total, total, null, results)
                    : new StoredJob<>(id, "failed", done, total, reason, results);
        }
    }
}
