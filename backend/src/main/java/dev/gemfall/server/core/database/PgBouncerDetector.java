package dev.gemfall.server.core.database;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.postgresql.PGConnection;

/**
 * A pooler such as PgBouncer may run each transaction of a connection in another session of the database. Behind one,
 * nothing can be left in a session for later: no prepared statement, setting or lock.
 */
final class PgBouncerDetector {
    private PgBouncerDetector() {}

    /** A pooler greets its clients with a process number that it has made up. */
    static boolean isBetweenDatabaseAnd(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet session = statement.executeQuery("SELECT pg_backend_pid()")) {
            return session.next()
                    && session.getInt(1)
                            != connection.unwrap(PGConnection.class).getBackendPID();
        }
    }
}
