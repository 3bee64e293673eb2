package dev.gemfall.server.content.level;

import dev.gemfall.server.core.time.SqlTimes;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;

/** The documents that wait to be published at a time. Writers hold the content's lock. */
@Component
record ReleaseStore(JdbcClient sql, JsonMapper json) {
    /** {@code before} is the level that is to follow it. */
    record Waiting(
            String level,
            Instant at,
            Map<String, Object> document,
            @Nullable String before) {}

    /** Replaces what the level was waiting for, and goes behind all others of its time. */
    void put(Waiting release) {
        remove(release.level());
        sql.sql("INSERT INTO level_release (level_id, release_at, document, before) VALUES (?, ?, ?, ?)")
                .param(release.level())
                .param(SqlTimes.of(release.at()))
                .param(json.writeValueAsString(release.document()))
                .param(release.before())
                .update();
    }

    /** Tells whether the level was waiting. */
    boolean remove(String level) {
        return sql.sql("DELETE FROM level_release WHERE level_id = ?")
                        .param(level)
                        .update()
                > 0;
    }

    /** In the order in which they will be published. */
    List<Waiting> all() {
        return sql.sql("SELECT * FROM level_release ORDER BY release_at, id")
                .query((row, number) -> new Waiting(
                        row.getString("level_id"),
                        SqlTimes.read(row, "release_at"),
                        json.readerForMapOf(Object.class).readValue(row.getString("document")),
                        row.getString("before")))
                .list();
    }

    /** By the level's id. */
    Map<String, Instant> times() {
        Map<String, Instant> times = new HashMap<>();
        sql.sql("SELECT level_id, release_at FROM level_release").query(row -> {
            times.put(row.getString("level_id"), SqlTimes.read(row, "release_at"));
        });
        return times;
    }

    boolean anyIsDue(Instant now) {
        return sql.sql("SELECT EXISTS (SELECT FROM level_release WHERE release_at <= ?)")
                .param(SqlTimes.of(now))
                .query(Boolean.class)
                .single();
    }
}
