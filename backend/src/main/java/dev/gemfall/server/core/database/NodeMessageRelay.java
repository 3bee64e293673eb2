package dev.gemfall.server.core.database;

import dev.gemfall.server.core.process.DaemonThreads;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.util.Assert;

/**
 * Carries short lines of text to the other nodes, by PostgreSQL's LISTEN and NOTIFY, where each becomes a {@link Heard}
 * event. A line may be lost, so it can only say where to look, or what does not matter for long.
 */
@Component
public final class NodeMessageRelay implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(NodeMessageRelay.class);
    private static final String CHANNEL = "gemfall";

    /** PostgreSQL takes 8,000 bytes in a notification. */
    private static final int LINES_AT_ONCE = 40;

    private static final int LONGEST_LINE = 190;
    private static final int MOST_WAITING = 10_000;
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    private static final Duration BETWEEN_TRIES = Duration.ofMillis(500);
    private static final Duration BETWEEN_POLLS = Duration.ofMillis(50);

    private final String node = UUID.randomUUID().toString();
    private final BlockingQueue<String> waiting = new LinkedBlockingQueue<>(MOST_WAITING);
    private final ScheduledExecutorService threads = Executors.newScheduledThreadPool(2, DaemonThreads.named("relay-"));
    private final JdbcClient sql;
    private final JdbcConnectionDetails database;
    private final ApplicationEventPublisher listeners;

    NodeMessageRelay(JdbcClient sql, JdbcConnectionDetails database, ApplicationEventPublisher listeners) {
        this.sql = sql;
        this.database = database;
        this.listeners = listeners;
    }

    /** A line from another node. Its listeners must not block. */
    public record Heard(String line) {}

    /** Returns at once. Sending from a thread of its own keeps NOTIFY's global lock out of players' commits. */
    public void tell(String line) {
        Assert.isTrue(line.length() <= LONGEST_LINE, "A line is too long to relay");
        waiting.offer(line);
    }

    @EventListener(ApplicationStartedEvent.class)
    void start() {
        DaemonThreads.repeat(threads, Duration.ZERO, BETWEEN_TRIES, this::speak);
        DaemonThreads.repeat(threads, Duration.ZERO, BETWEEN_TRIES, this::listen);
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private void speak() {
        try {
            while (!threads.isShutdown()) {
                List<String> lines = new ArrayList<>(List.of(node, waiting.take()));
                waiting.drainTo(lines, LINES_AT_ONCE - 1);
                sql.sql("SELECT pg_notify(?, ?)")
                        .params(CHANNEL, String.join("\n", lines))
                        .query()
                        .listOfRows();
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        } catch (RuntimeException failure) {
            report("tell", failure);
        }
    }

    /** On a connection of its own, since it never gives it back. */
    private void listen() {
        try (Connection connection = UnpooledConnection.open(database, "relay", (int) PATIENCE.toSeconds());
                Statement statement = connection.createStatement()) {
            PGConnection driver = connection.unwrap(PGConnection.class);
            if (PgBouncerDetector.isBetweenDatabaseAnd(connection)) {
                pollThroughPooler(statement, driver);
            } else {
                listenDirectly(statement, driver);
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        } catch (SQLException | RuntimeException failure) {
            report("hear", failure);
        }
    }

    private void listenDirectly(Statement statement, PGConnection connection) throws SQLException {
        while (!threads.isShutdown()) {
            // Again after each silence, which a dead connection would keep for ever.
            statement.execute("LISTEN " + CHANNEL);
            hearUntilSilence(connection);
        }
    }

    /**
     * PostgreSQL delivers notifications only between transactions, which is when a pooler takes the session away. But
     * PgBouncer leaves it while a statement is waiting, so each COMMIT is sent together with the next BEGIN. The open
     * transaction holds no snapshot and no lock.
     */
    private void pollThroughPooler(Statement statement, PGConnection connection)
            throws SQLException, InterruptedException {
        statement.execute("BEGIN");
        while (!threads.isShutdown()) {
            statement.addBatch("LISTEN " + CHANNEL);
            statement.addBatch("COMMIT");
            statement.addBatch("BEGIN");
            statement.executeBatch();
            publish(connection.getNotifications());
            Thread.sleep(BETWEEN_POLLS.toMillis());
        }
    }

    private void hearUntilSilence(PGConnection connection) throws SQLException {
        PGNotification[] notifications;
        do {
            notifications = connection.getNotifications((int) PATIENCE.toMillis());
            publish(notifications);
        } while (notifications.length > 0 && !threads.isShutdown());
    }

    private void publish(PGNotification[] notifications) {
        for (PGNotification notification : notifications) {
            if (!notification.getParameter().startsWith(node)) {
                notification.getParameter().lines().skip(1).map(Heard::new).forEach(listeners::publishEvent);
            }
        }
    }

    /** The watchdog reports an outage, and once is enough. */
    private void report(String verb, Exception failure) {
        if (!threads.isShutdown() && !DatabaseOutage.explains(failure)) {
            LOG.warn("Cannot {} other nodes: {}", verb, failure.getMessage());
        }
    }
}
