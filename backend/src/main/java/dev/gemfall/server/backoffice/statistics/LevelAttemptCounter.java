package dev.gemfall.server.backoffice.statistics;

import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Counts players' games by revision, in two queries however many levels are asked for. */
@Component
record LevelAttemptCounter(JdbcClient sql, Clock clock) {
    private static final Duration FORGOTTEN = Duration.ofDays(1);
    private static final String ATTEMPTS = """
            WITH attempt AS (
                SELECT revision_id, creator_id, mode, status, sequence FROM game
                WHERE revision_id = ANY (:revisions) AND kind = 'listed' AND sequence > bonuses_placed
                    AND (status <> 'playing' OR NOT open OR played_at < :forgotten))
            """;

    record Tally(long revisionId, int attempts, int players, int wins, int abandoned, int stoppedHere) {
        static final Tally NONE = new Tally(0, 0, 0, 0, 0, 0);
    }

    /** Leaves out a revision with no attempts. */
    Map<Long, Tally> tallies(List<Long> revisions) {
        return among(revisions, """
                SELECT revision_id, count(*) AS attempts, count(DISTINCT creator_id) AS players,
                    count(*) FILTER (WHERE status = 'won') AS wins,
                    count(*) FILTER (WHERE status = 'playing') AS abandoned,
                    count(DISTINCT creator_id) FILTER (WHERE progress.player_id IS NULL) AS stopped_here
                FROM attempt JOIN level_revision revision ON revision.id = revision_id
                    LEFT JOIN progress ON progress.player_id = creator_id AND progress.level_id = revision.level_id
                GROUP BY revision_id""").query(Tally.class).list().stream()
                .collect(Collectors.toMap(Tally::revisionId, tally -> tally));
    }

    /** Shortest first. A pool game takes some fifteen inputs a second, so its lengths are grouped. */
    Map<Long, List<LevelStatistics.GaveUp>> abandonments(List<Long> revisions) {
        Map<Long, List<LevelStatistics.GaveUp>> found = new HashMap<>();
        among(revisions, """
                SELECT revision_id, CASE mode WHEN 'pool' THEN sequence / 50 * 50 ELSE sequence END AS inputs, count(*) AS games
                FROM attempt WHERE status = 'playing' GROUP BY 1, 2 ORDER BY 2""").query(row -> {
            found.computeIfAbsent(row.getLong("revision_id"), revision -> new ArrayList<>())
                    .add(new LevelStatistics.GaveUp(row.getInt("inputs"), row.getInt("games")));
        });
        return found;
    }

    private JdbcClient.StatementSpec among(List<Long> revisions, String query) {
        return sql.sql(ATTEMPTS + query)
                .param("revisions", revisions.toArray(Long[]::new))
                .param("forgotten", OffsetDateTime.now(clock).minus(FORGOTTEN));
    }
}
