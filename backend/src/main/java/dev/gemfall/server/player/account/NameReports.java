package dev.gemfall.server.player.account;

import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.process.CleanUpTask;
import dev.gemfall.server.core.time.SqlTimes;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import io.swagger.v3.oas.annotations.media.Schema;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Players' reports of names, and the staff's queue of them. A report does nothing but wait there. */
@Service
class NameReports implements CleanUpTask {
    /** For so long a player who changes back to a reported name has its reports again. */
    private static final Duration KEPT_AFTER_CHANGE = Duration.ofDays(90);

    private static final Pattern CURSOR = Pattern.compile("(\\d{1,9})-(\\d{1,18})");

    private final PlayerRepository players;
    private final JdbcClient sql;
    private final AuditLog audit;
    private final Clock clock;

    NameReports(PlayerRepository players, JdbcClient sql, AuditLog audit, Clock clock) {
        this.players = players;
        this.sql = sql;
        this.audit = audit;
        this.clock = clock;
    }

    record ReportedName(
            @Schema(example = "3f2b8c1e-7a54-4d09-9b6e-2c5d8e1f0a47")
            UUID playerId,

            @Schema(example = "Rosa") String name,
            @Schema(example = "3") int face,

            @Schema(description = "How many players have reported the name", example = "4")
            int reports,

            @Schema(example = "2027-01-02T09:30:00Z") Instant lastReportedAt,

            @Schema(description = "How many names the staff has removed from the player before", example = "0")
            int removedNames,

            @Schema(example = "4-17") String cursor) {}

    /** Does nothing for a name that is nobody's, a guest's, the reporter's own, or kept by the staff. */
    @Transactional
    void add(UUID reporter, PlayerName name) {
        if (!name.isVisible()) {
            return;
        }
        sql.sql("""
                INSERT INTO name_report (player_id, name_key, reporter_id, reported_at)
                SELECT named.id, named.name_key, reporter.id, ? FROM player named, player reporter
                WHERE named.name_key = ? AND reporter.id = ? AND reporter.id <> named.id
                    AND NOT EXISTS (SELECT FROM kept_name WHERE player_id = named.id)
                FOR KEY SHARE ON CONFLICT DO NOTHING""").params(OffsetDateTime.now(clock), name.key(), reporter).update();
    }

    /** The most reported first, and of those the longest waiting. Nobody sees a banned player's name, so it waits outside. */
    List<ReportedName> queue(@Nullable String after, int limit) {
        Matcher cursor = CURSOR.matcher(after == null ? "999999999-0" : after);
        if (!cursor.matches()) {
            throw Problem.invalid("after", "must be the cursor of a reported name.");
        }
        return sql.sql("""
                SELECT waiting.*, shown.name, shown.face,
                    (SELECT count(*) FROM removed_name WHERE player_id = shown.id) AS removed_names
                FROM (SELECT player_id, name_key, count(*) AS reports, min(id) AS first_id, max(reported_at) AS last_at
                      FROM name_report GROUP BY player_id, name_key) waiting
                JOIN player ON player.id = player_id AND player.name_key = waiting.name_key
                JOIN player_summary shown ON shown.id = player_id AND NOT shown.banned
                WHERE (-reports, first_id) > (?, ?) AND NOT EXISTS (SELECT FROM kept_name WHERE player_id = shown.id)
                ORDER BY reports DESC, first_id LIMIT ?""")
                .params(-Long.parseLong(cursor.group(1)), Long.parseLong(cursor.group(2)), limit)
                .query(NameReports::read)
                .list();
    }

    /** {@code seen} is the name that the staff has judged, which the player may have changed since. */
    @Transactional
    void keep(UUID id, PlayerName seen) {
        Player player = players.lock(id);
        int reports = player.account().name().equals(seen.shown()) ? close(id, seen) : 0;
        if (reports == 0) {
            throw new Problem(
                    ErrorCode.NO_SUCH_REPORT, "No report of this name is waiting. It has been changed or dealt with.");
        }
        sql.sql("INSERT INTO kept_name VALUES (?) ON CONFLICT DO NOTHING")
                .param(id)
                .update();
        audit.record("player.name-keep", id, Map.of("reports", reports));
    }

    /** Deletes the reports of a name, and tells how many there were. */
    int close(UUID player, PlayerName name) {
        return sql.sql("DELETE FROM name_report WHERE player_id = ? AND name_key = ?")
                .params(player, name.key())
                .update();
    }

    @Override
    public String subject() {
        return "reports of former names";
    }

    @Override
    public int doSome(int most) {
        return sql.sql("""
                DELETE FROM name_report WHERE id IN (
                    SELECT report.id FROM name_report report JOIN player ON player.id = player_id
                    WHERE player.name_key <> report.name_key AND reported_at < ? LIMIT ? FOR UPDATE OF report SKIP LOCKED)""")
                .params(OffsetDateTime.now(clock).minus(KEPT_AFTER_CHANGE), most)
                .update();
    }

    private static ReportedName read(ResultSet row, int number) throws SQLException {
        return new ReportedName(
                row.getObject("player_id", UUID.class),
                row.getString("name"),
                row.getInt("face"),
                row.getInt("reports"),
                SqlTimes.read(row, "last_at"),
                row.getInt("removed_names"),
                row.getInt("reports") + "-" + row.getLong("first_id"));
    }
}
