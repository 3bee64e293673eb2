package dev.gemfall.server.database;

import dev.gemfall.server.process.Daemons;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.support.JdbcUtils;
import org.springframework.stereotype.Component;

/**
 * Keeps asking whether the database answers, on a connection of its own so that a busy pool is not taken for an outage.
 * Its verdict opens and cuts off the {@link Pool}, and is the server's readiness.
 */
@Component("databaseHealthIndicator")
final class Watchdog implements HealthIndicator, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Watchdog.class);
    private static final Duration BETWEEN_QUESTIONS = Duration.ofMillis(250);
    private static final int SECONDS_FOR_AN_ANSWER = 1;
    private static final int SECONDS_TO_CONNECT = 2;

    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(Daemons.named("watchdog-"));
    private final JdbcConnectionDetails database;
    private final Pool pool;
    private final ApplicationEventPublisher listeners;
    private volatile boolean answering = true;
    private @Nullable Connection connection;

    Watchdog(JdbcConnectionDetails database, Pool pool, ApplicationEventPublisher listeners, MeterRegistry meters) {
        this.database = database;
        this.pool = pool;
        this.listeners = listeners;
        Gauge.builder("gemfall.database.up", () -> answering ? 1 : 0).register(meters);
    }

    /** Published after each question that goes unanswered. */
    record NoAnswer() {}

    @Override
    public Health health() {
        return (answering ? Health.up() : Health.down()).build();
    }

    @EventListener(ApplicationStartedEvent.class)
    void start() {
        Daemons.repeat(thread, Duration.ZERO, BETWEEN_QUESTIONS, this::watch);
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }

    private void watch() {
        try {
            ask();
            pool.open();
            if (!answering) {
                LOG.info("The database answers again");
            }
            answering = true;
        } catch (SQLException silence) {
            if (!thread.isShutdown()) {
                raiseAlarm(silence);
            }
        }
    }

    /** One connection may break for reasons of its own, so the database is away only if a new one fails too. */
    private void ask() throws SQLException {
        if (connection == null || !connection.isValid(SECONDS_FOR_AN_ANSWER)) {
            JdbcUtils.closeConnection(connection);
            connection = OwnConnection.open(database, "watchdog", SECONDS_TO_CONNECT);
        }
    }

    private void raiseAlarm(SQLException silence) {
        if (answering) {
            LOG.warn("The database does not answer, so requests get 503 until it does: {}", silence.getMessage());
        }
        answering = false;
        pool.cutOff();
        listeners.publishEvent(new NoAnswer());
    }
}
