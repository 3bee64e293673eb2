package dev.gemfall.server.content.road;

import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Lets one node at a time make a chapter. It is a row with an expiry, since a lock would hold a connection while the bots
 * play, and a session's lock does not work behind PgBouncer. It only saves work: publishing does not rely on it.
 */
@Component
class RoadLease {
    /** For one level. After a crash the others wait this long. */
    static final Duration LENGTH = Duration.ofMinutes(2);

    static final Duration PAUSE_AFTER_FAILURE = Duration.ofHours(1);

    private final JdbcClient sql;
    private final Clock clock;
    private final UUID node = UUID.randomUUID();

    RoadLease(JdbcClient sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    /** Takes or renews it, and tells whether this node has it. */
    boolean take() {
        OffsetDateTime now = OffsetDateTime.now(clock);
        // An expiry that is further off than any can be is from before the clock was set back.
        return sql.sql("""
                UPDATE road SET taken_by = :node, taken_until = :until
                WHERE taken_by = :node OR taken_until NOT BETWEEN :now AND :latest""")
                        .param("node", node)
                        .param("now", now)
                        .param("until", now.plus(LENGTH))
                        .param("latest", now.plus(PAUSE_AFTER_FAILURE).plus(LENGTH))
                        .update()
                == 1;
    }

    /** Does nothing unless this node has it. */
    void release() {
        sql.sql("UPDATE road SET taken_by = NULL, taken_until = DEFAULT WHERE taken_by = ?")
                .param(node)
                .update();
    }

    /** Has all nodes wait before the next try. */
    void pauseAfterFailure() {
        sql.sql("UPDATE road SET taken_by = NULL, taken_until = ?, failures = failures + 1")
                .param(OffsetDateTime.now(clock).plus(PAUSE_AFTER_FAILURE))
                .update();
    }

    /** Since the last chapter. */
    int failures() {
        return sql.sql("SELECT failures FROM road").query(Integer.class).single();
    }
}
