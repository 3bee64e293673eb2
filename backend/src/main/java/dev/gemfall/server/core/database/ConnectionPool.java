package dev.gemfall.server.core.database;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import org.postgresql.PGConnection;
import org.postgresql.PGProperty;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.stereotype.Component;

/** The connection pool, which the {@link DatabaseWatchdog} cuts off while the database is away, so that nobody waits for it. */
@Component
@ConfigurationProperties("spring.datasource.hikari")
class ConnectionPool extends HikariDataSource {
    private static final Logger LOG = LoggerFactory.getLogger(ConnectionPool.class);
    /** For a database that answers the watchdog but finishes no work, as on a stalled disk. */
    private static final Duration LONGEST_STATEMENT = Duration.ofSeconds(60);

    private final Set<Connection> lent = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));
    private final DiskFailureRecorder diskFailures = new DiskFailureRecorder();
    private volatile State state = State.STARTING;
    private volatile String refusalState = DatabaseOutage.NO_CONNECTION;
    private int minimumIdleWhenOpen;

    private enum State {
        /** Migrations may take as long as they need. */
        STARTING,
        OPEN,
        CUT_OFF
    }

    ConnectionPool(JdbcConnectionDetails database) {
        setJdbcUrl(database.getJdbcUrl());
        setUsername(database.getUsername());
        setPassword(database.getPassword());
        // Otherwise the values of a row that is refused would reach the log.
        addDataSourceProperty(PGProperty.LOG_SERVER_ERROR_DETAIL.getName(), "false");
        setExceptionOverride(diskFailures);
    }

    @Override
    public Connection getConnection() throws SQLException {
        if (state == State.CUT_OFF) {
            throw new SQLTransientConnectionException("The database is out of service", refusalState);
        }
        Connection connection = super.getConnection();
        try {
            prepare(connection);
            return connection;
        } catch (SQLException broken) {
            evictConnection(connection);
            throw broken;
        }
    }

    DiskFailureRecorder diskFailures() {
        return diskFailures;
    }

    void open() {
        if (state == State.CUT_OFF) {
            setMinimumIdle(minimumIdleWhenOpen);
        }
        state = State.OPEN;
    }

    /**
     * Fails the statements that are waiting for an answer, and all requests for a connection until {@link #open}.
     *
     * @param sqlState gives those requests the reason
     */
    void cutOff(String sqlState) {
        refusalState = sqlState;
        boolean wasOpen = state != State.CUT_OFF;
        state = State.CUT_OFF;
        for (Connection connection : lent.toArray(Connection[]::new)) {
            try {
                connection.abort(Runnable::run);
            } catch (SQLException gone) {
                LOG.debug("A connection could not be aborted", gone);
            }
        }
        if (wasOpen) {
            // Otherwise Hikari would keep trying to connect, and be pausing for up to five seconds when it could.
            minimumIdleWhenOpen = getMinimumIdle();
            setMinimumIdle(0);
            getHikariPoolMXBean().softEvictConnections();
        }
    }

    private void prepare(Connection connection) throws SQLException {
        PGConnection driver = connection.unwrap(PGConnection.class);
        boolean isNew = lent.add((Connection) driver);
        if (state != State.STARTING) {
            connection.setNetworkTimeout(Runnable::run, (int) LONGEST_STATEMENT.toMillis());
        }
        if (isNew
                && !getJdbcUrl().contains(PGProperty.PREPARE_THRESHOLD.getName())
                && PgBouncerDetector.isBetweenDatabaseAnd(connection)) {
            driver.setPrepareThreshold(0);
        }
    }
}
