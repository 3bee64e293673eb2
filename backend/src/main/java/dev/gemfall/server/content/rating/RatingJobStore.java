package dev.gemfall.server.content.rating;

import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** Keeps the jobs of the ratings' queue for a day, where every node can read and cancel them. */
@Component
public class RatingJobStore {
    /** An unfinished job without a report for this long has lost its node. */
    private static final Duration SILENCE = Duration.ofSeconds(30);

    private static final Duration KEPT = Duration.ofDays(1);
    private static final String UNFINISHED = "status IN ('queued', 'running')";

    private final JdbcClient sql;
    private final JsonMapper json;
    private final Clock clock;

    RatingJobStore(JdbcClient sql, JsonMapper json, Clock clock) {
        this.sql = sql;
        this.json = json;
        this.clock = clock;
    }

    private record Row(
            String status, int done, int total, @Nullable String reason, boolean lost) {}

    /** With its results but for the first {@code skipped}. */
    public <T> Optional<StoredJob<T>> find(BotWork kind, UUID id, Class<T> resultType, int skipped) {
        // The results are read second, so that a job which is over has them all.
        return sql.sql("SELECT status, done, total, reason, " + UNFINISHED
                        + " AND seen_at < ? AS lost FROM rating_job WHERE id = ? AND kind = ?")
                .params(now().minus(SILENCE), id, kind.name())
                .query(Row.class)
                .optional()
                .map(row -> new StoredJob<>(
                        id,
                        row.lost() ? "failed" : row.status(),
                        row.done(),
                        row.total(),
                        row.lost() ? "The server that had this job has stopped. Try again." : row.reason(),
                        results(id, resultType, skipped)));
    }

    /** A job that is over stays as it is. The node that has it stops at its next report. */
    public void cancel(BotWork kind, UUID id) {
        sql.sql("UPDATE rating_job SET status = 'cancelled' WHERE id = ? AND kind = ? AND " + UNFINISHED)
                .params(id, kind.name())
                .update();
    }

    Optional<UUID> findUnfinished(String subject) {
        return sql.sql("SELECT id FROM rating_job WHERE subject = ? AND seen_at >= ? AND " + UNFINISHED + " LIMIT 1")
                .params(subject, now().minus(SILENCE))
                .query(UUID.class)
                .optional();
    }

    UUID create(BotWork kind, @Nullable String subject, int total) {
        UUID id = UUID.randomUUID();
        sql.sql("""
                WITH pruned AS (DELETE FROM rating_job WHERE seen_at < ?)
                INSERT INTO rating_job (id, kind, subject, status, done, total, seen_at) VALUES (?, ?, ?, 'queued', 0, ?, ?)""")
                .params(now().minus(KEPT), id, kind.name())
                .param(subject)
                .params(total, now())
                .update();
        return id;
    }

    void delete(UUID id) {
        sql.sql("DELETE FROM rating_job WHERE id = ?").param(id).update();
    }

    /**
     * Stores a job's state with the results from {@code firstPlace} on, and is safe to repeat. For a job that is over or
     * cancelled it stores nothing, and answers false.
     */
    boolean report(StoredJob<Object> job, int firstPlace) {
        return sql.sql("""
                        WITH job AS (
                            UPDATE rating_job SET status = :status, done = :done, reason = :reason, seen_at = :now
                            WHERE id = :id AND %s RETURNING id),
                        added AS (
                            INSERT INTO rating_job_result (job_id, place, document)
                            SELECT id, :first + number - 1, document
                            FROM job, unnest(CAST(:results AS text[])) WITH ORDINALITY AS result (document, number)
                            ON CONFLICT DO NOTHING)
                        SELECT EXISTS (SELECT FROM job)""".formatted(UNFINISHED))
                .param("id", job.id())
                .param("status", job.status())
                .param("done", job.done())
                .param("reason", job.reason())
                .param("now", now())
                .param("first", firstPlace)
                .param(
                        "results",
                        job.results().stream().map(json::writeValueAsString).toArray(String[]::new))
                .query(Boolean.class)
                .single();
    }

    private <T> List<T> results(UUID id, Class<T> type, int skipped) {
        return sql.sql("SELECT document FROM rating_job_result WHERE job_id = ? AND place >= ? ORDER BY place")
                .params(id, skipped)
                .query((row, number) -> json.readValue(row.getString(1), type))
                .list();
    }

    private OffsetDateTime now() {
        return OffsetDateTime.now(clock);
    }
}
