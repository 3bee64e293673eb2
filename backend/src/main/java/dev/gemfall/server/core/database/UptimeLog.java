package dev.gemfall.server.core.database;

import dev.gemfall.server.core.process.CleanUpTask;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Notes each hour in which a server runs. The clean-up measures idleness in these hours, so that an outage, an old
 * backup or a clock that jumps ahead makes nothing look older than players had the chance to let it get.
 */
@Component
public class UptimeLog implements CleanUpTask {

    private static final Duration LONGEST_ASKED = Duration.ofDays(400);

    private final JdbcClient sql;
    private final Clock clock;

    UptimeLog(JdbcClient sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    /** The moment since which players could play for at least so long; 1970 if they have not had that long yet. */
    public OffsetDateTime ago(Duration served) {
        return sql.sql("SELECT hour FROM served_hour WHERE hour <= ? ORDER BY hour DESC OFFSET ? LIMIT 1")
                .params(OffsetDateTime.now(clock), served.toHours())
                .query(OffsetDateTime.class)
                .optional()
                .orElse(Instant.EPOCH.atOffset(ZoneOffset.UTC));
    }

    @Override
    public String subject() {
        return "old hours of service";
    }

    @Override
    public int doSome(int most) {
        return sql.sql("DELETE FROM served_hour WHERE hour IN (SELECT hour FROM served_hour WHERE hour < ? LIMIT ?)")
                .params(ago(LONGEST_ASKED), most)
                .update();
    }

    @EventListener(ApplicationStartedEvent.class)
    @Scheduled(initialDelayString = "10m", fixedDelayString = "10m")
    void note() {
        try {
            sql.sql("INSERT INTO served_hour VALUES (?) ON CONFLICT DO NOTHING")
                    .param(OffsetDateTime.now(clock).truncatedTo(ChronoUnit.HOURS))
                    .update();
        } catch (RuntimeException failure) {
            if (!DatabaseOutage.explains(failure)) {
                throw failure;
            }
        }
    }
}
