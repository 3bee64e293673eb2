package dev.gemfall.server.core.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Finds out whether a database that answers can also write, for a disk that the server cannot measure. It writes nothing
 * until one of the {@link ConnectionPool}'s statements has failed for want of room, and then tries until there is room again.
 */
final class DatabaseWriteProbe {
    private static final Logger LOG = LoggerFactory.getLogger(DatabaseWriteProbe.class);
    private static final Duration BETWEEN_TRIES = Duration.ofSeconds(1);

    /** A new table cannot fit into the gaps of an old one. Unlogged, since a write-ahead log without room is a crash. */
    private static final String WRITE_A_MEGABYTE =
            "CREATE UNLOGGED TABLE gemfall_write_probe AS SELECT generate_series(1, 30000)";

    private final DiskFailureRecorder failures;
    private @Nullable String problem;
    private long nextTry = System.nanoTime();

    DatabaseWriteProbe(DiskFailureRecorder failures) {
        this.failures = failures;
    }

    /** Says in a sentence why the database cannot write, if it cannot. */
    Optional<String> problem(Connection connection) throws SQLException {
        if (System.nanoTime() - nextTry >= 0) {
            Optional<SQLException> reported = failures.take();
            if (problem != null || reported.isPresent()) {
                if (problem == null) {
                    LOG.warn(
                            "A statement failed on the database's disk: {}",
                            DatabaseOutage.reason(reported.orElseThrow()));
                }
                problem = tryToWrite(connection);
                nextTry = System.nanoTime() + BETWEEN_TRIES.toNanos();
            }
        }
        return Optional.ofNullable(problem);
    }

    /** Only the disk's failures count: to any other refusal the answer is to let real statements try. */
    private static @Nullable String tryToWrite(Connection connection) throws SQLException {
        connection.setAutoCommit(false);
        try (Statement statement = connection.createStatement()) {
            statement.execute(WRITE_A_MEGABYTE);
            return null;
        } catch (SQLException refusal) {
            return DatabaseOutage.isOfTheDisk(refusal)
                    ? "The database's disk is full or failing (" + DatabaseOutage.reason(refusal) + ")."
                    : null;
        } finally {
            connection.rollback();
            connection.setAutoCommit(true);
        }
    }
}
