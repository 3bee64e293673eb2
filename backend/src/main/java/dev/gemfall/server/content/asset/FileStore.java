package dev.gemfall.server.content.asset;

import dev.gemfall.server.core.database.DatabaseLocks;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Keeps each file once, for however many assets and skins use it. */
@Component
public class FileStore {
    static final int MEGABYTE = 1024 * 1024;

    /** For all files in use together, so that an export of them can be imported. */
    public static final int CAPACITY = 40 * MEGABYTE;

    private static final Duration UNUSED_KEPT_FOR = Duration.ofDays(30);
    private static final int UNUSED_CAPACITY = 5 * CAPACITY;

    private final JdbcClient sql;
    private final DatabaseLocks locks;
    private final Clock clock;

    FileStore(JdbcClient sql, DatabaseLocks locks, Clock clock) {
        this.sql = sql;
        this.locks = locks;
        this.clock = clock;
    }

    /** Every write to assets and skins runs in here: one at a time across all nodes, and undone if it does not fit. */
    @Transactional
    public <T> T change(Supplier<T> write) {
        locks.hold("artwork");
        T result = write.get();
        long used = sql.sql("SELECT COALESCE(sum(length(content)), 0) FROM stored_file JOIN used_file ON file = path")
                .query(Long.class)
                .single();
        if (used > CAPACITY) {
            throw new Problem(
                    ErrorCode.STORE_FULL,
                    "Pictures, sounds and skins would take " + used + " bytes, and the limit is " + CAPACITY / MEGABYTE
                            + " MB. Delete some, or make them smaller.");
        }
        sweep();
        sql.sql("UPDATE artwork SET stamp = gen_random_uuid()").update();
        return result;
    }

    /** Differs after any {@link #change}. */
    public UUID stamp() {
        return sql.sql("SELECT stamp FROM artwork").query(UUID.class).single();
    }

    /** Call this within {@link #change}. */
    public void keep(MediaFile media) {
        PictureSize size = media.file().size();
        sql.sql("INSERT INTO stored_file (path, content, width, height) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING")
                .params(media.file().path(), media.content(), size.width(), size.height())
                .update();
    }

    public Optional<byte[]> content(String path) {
        return sql.sql("SELECT content FROM stored_file WHERE path = ?")
                .param(path)
                .query((row, number) -> row.getBytes("content"))
                .optional();
    }

    /** For a path that is stored. */
    public StoredFile describe(String path) {
        return sql.sql("SELECT path, length(content) AS bytes, width, height FROM stored_file WHERE path = ?")
                .param(path)
                .query((row, number) -> read(row))
                .single();
    }

    public List<String> pathsInUse() {
        return sql.sql("SELECT file FROM used_file")
                .query((row, number) -> row.getString("file"))
                .list();
    }

    static StoredFile read(ResultSet row) throws SQLException {
        return new StoredFile(
                row.getString("path"), row.getInt("bytes"), new PictureSize(row.getInt("width"), row.getInt("height")));
    }

    private void sweep() {
        OffsetDateTime now = OffsetDateTime.now(clock);
        sql.sql("""
                UPDATE stored_file SET unused_since = CASE WHEN unused_since IS NULL THEN CAST(? AS timestamptz) END
                WHERE (unused_since IS NULL) <> (path IN (SELECT file FROM used_file))""").param(now).update();
        sql.sql("""
                DELETE FROM stored_file WHERE path IN (
                    SELECT path FROM (
                        SELECT path, unused_since, sum(length(content)) OVER (ORDER BY unused_since DESC, path) AS bytes
                        FROM stored_file WHERE unused_since IS NOT NULL) AS unused
                    WHERE unused_since < ? OR bytes > ?)""").params(now.minus(UNUSED_KEPT_FOR), UNUSED_CAPACITY).update();
    }
}
