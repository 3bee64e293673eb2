package dev.gemfall.server.content.rating;

import dev.gemfall.server.core.web.problem.Problem;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.TaskScheduler;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Runs ratings that nobody waits for, and keeps their progress where every node can read it. */
@Component
class RatingJobs {
    private static final Logger LOG = LoggerFactory.getLogger(RatingJobs.class);
    private static final Duration BETWEEN_REPORTS = Duration.ofMillis(250);

    /** An unfinished job without a report for this long has lost its node. */
    private static final Duration SILENCE = Duration.ofSeconds(30);

    private static final Duration KEPT = Duration.ofDays(1);

    private final RatingQueue queue;
    private final TaskScheduler scheduler;
    private final JdbcClient sql;
    private final JsonMapper json;
    private final Clock clock;

    RatingJobs(RatingQueue queue, TaskScheduler scheduler, JdbcClient sql, JsonMapper json, Clock clock) {
        this.queue = queue;
        this.scheduler = scheduler;
        this.sql = sql;
        this.json = json;
        this.clock = clock;
    }

    /** {@code work} runs what it is given after each of its games. Throws a {@link Problem} if the queue is full. */
    RatingJob start(int games, Function<Runnable, Rating> work) {
        UUID id = UUID.randomUUID();
        AtomicInteger played = new AtomicInteger();
        sql.sql("""
                WITH pruned AS (DELETE FROM rating_job WHERE seen_at < ?)
                INSERT INTO rating_job (id, status, played, games, seen_at) VALUES (?, 'queued', 0, ?, ?)""").params(now().minus(KEPT), id, games, now()).update();
        Future<?> reports = scheduler.scheduleWithFixedDelay(() -> report(id, played.get()), BETWEEN_REPORTS);
        try {
            queue.execute(() -> run(id, () -> work.apply(played::incrementAndGet), reports));
        } catch (Problem busy) {
            reports.cancel(false);
            sql.sql("DELETE FROM rating_job WHERE id = ?").param(id).update();
            throw busy;
        }
        return new RatingJob(id, "queued", 0, games, null);
    }

    Optional<RatingJob> find(UUID id) {
        return sql.sql("""
                SELECT CASE WHEN status <> 'done' AND seen_at < ? THEN 'failed' ELSE status END AS status,
                    played, games, rating
                FROM rating_job WHERE id = ?""")
                .params(now().minus(SILENCE), id)
                .query((row, number) -> new RatingJob(
                        id,
                        row.getString("status"),
                        row.getInt("played"),
                        row.getInt("games"),
                        row.getString("rating") == null ? null : json.readValue(row.getString("rating"), Rating.class)))
                .optional();
    }

    private void run(UUID id, Supplier<Rating> work, Future<?> reports) {
        try {
            String rating = json.writeValueAsString(work.get());
            write("UPDATE rating_job SET status = 'done', played = games, rating = ? WHERE id = ?", rating, id);
        } catch (RuntimeException failure) {
            LOG.warn("Rating {} failed", id, failure);
            write("UPDATE rating_job SET status = 'failed' WHERE id = ?", id);
        } finally {
            reports.cancel(false);
        }
    }

    private void report(UUID id, int played) {
        write(
                "UPDATE rating_job SET status = ?, played = ?, seen_at = ? WHERE id = ? AND status IN ('queued', 'running')",
                played == 0 ? "queued" : "running",
                played,
                now(),
                id);
    }

    /** A write that is lost is made good by the next, or else the job falls silent and so has failed. */
    private void write(String statement, Object... values) {
        try {
            sql.sql(statement).params(values).update();
        } catch (DataAccessException failure) {
            LOG.warn("A rating's progress could not be stored: {}", failure.getMessage());
        }
    }

    private OffsetDateTime now() {
        return OffsetDateTime.now(clock);
    }
}
