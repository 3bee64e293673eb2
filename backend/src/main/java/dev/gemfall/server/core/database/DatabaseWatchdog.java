package dev.gemfall.server.core.database;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.support.JdbcUtils;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Keeps asking whether the database answers and has room to write, on a connection of its own so that a busy pool is not
 * taken for an outage. Its verdict opens and cuts off the {@link ConnectionPool}, and is the server's readiness.
 */
@Component("databaseHealthIndicator")
final class DatabaseWatchdog implements HealthIndicator {
    private static final Logger LOG = LoggerFactory.getLogger(DatabaseWatchdog.class);

    private static final int SECONDS_FOR_AN_ANSWER = 1;
    private static final int SECONDS_TO_CONNECT = 2;

    private final JdbcConnectionDetails database;
    private final ConnectionPool pool;
    private final DatabaseWriteProbe writeProbe;
    private final ApplicationEventPublisher listeners;
    private volatile Verdict verdict = Verdict.UP;
    private @Nullable Connection connection;

    private enum Verdict {
        UP,
        SILENT,
        NO_ROOM
    }

    DatabaseWatchdog(
            JdbcConnectionDetails database,
            ConnectionPool pool,
            ApplicationEventPublisher listeners,
            MeterRegistry meters) {
        this.database = database;
        this.pool = pool;
        this.listeners = listeners;
        writeProbe = new DatabaseWriteProbe(pool.diskFailures());
        Gauge.builder("gemfall.database.up", () -> verdict == Verdict.UP ? 1 : 0)
                .register(meters);
    }

    /** Published after each question that goes unanswered. */
    record NoAnswer() {}

    @Override
    public Health health() {
        return (verdict == Verdict.UP ? Health.up() : Health.down()).build();
    }

    @Scheduled(fixedDelayString = "250ms")
    void watch() {
        try {
            lackOfRoom().ifPresentOrElse(problem -> raiseAlarm(Verdict.NO_ROOM, problem), this::resume);
        } catch (SQLException silence) {
            if (!Thread.currentThread().isInterrupted()) {
                raiseAlarm(Verdict.SILENT, "The database does not answer (" + DatabaseOutage.reason(silence) + ").");
                listeners.publishEvent(new NoAnswer());
            }
        }
    }

    /** The embedded database's disk is looked at first, since a full one also explains why it has died. */
    private Optional<String> lackOfRoom() throws SQLException {
        Optional<String> measured =
                database instanceof EmbeddedDatabase embedded ? embedded.fullDisk() : Optional.empty();
        return measured.isPresent() ? measured : writeProbe.problem(answeringConnection());
    }

    /** One connection may break for reasons of its own, so the database is away only if a new one fails too. */
    private Connection answeringConnection() throws SQLException {
        if (connection == null || !connection.isValid(SECONDS_FOR_AN_ANSWER)) {
            JdbcUtils.closeConnection(connection);
            connection = UnpooledConnection.open(database, "watchdog", SECONDS_TO_CONNECT);
            // A pooler lets clients in even while its database is away.
            if (!connection.isValid(SECONDS_TO_CONNECT)) {
                throw new SQLException("it can be reached, but runs no statement");
            }
        }
        return connection;
    }

    private void resume() {
        pool.open();
        if (verdict != Verdict.UP) {
            LOG.info(verdict == Verdict.SILENT ? "The database answers again" : "The database has room again");
        }
        verdict = Verdict.UP;
    }

    private void raiseAlarm(Verdict found, String problem) {
        if (verdict != found) {
            LOG.warn("{} Requests get 503 until that changes.", problem);
        }
        verdict = found;
        pool.cutOff(found == Verdict.NO_ROOM ? DatabaseOutage.DISK_FULL : DatabaseOutage.NO_CONNECTION);
    }
}
