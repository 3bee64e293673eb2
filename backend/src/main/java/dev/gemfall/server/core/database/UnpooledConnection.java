package dev.gemfall.server.core.database;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Properties;
import org.postgresql.PGProperty;
import org.postgresql.jdbc.PreferQueryMode;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;

/** Connections beside the pool, for those who keep theirs for long. */
final class UnpooledConnection {
    static final int NO_TIME_LIMIT = 0;

    private UnpooledConnection() {}

    /** Connecting, and every statement, fails after so many seconds of silence. */
    static Connection open(JdbcConnectionDetails database, String purpose, int seconds) throws SQLException {
        Properties settings = new Properties();
        PGProperty.USER.set(settings, database.getUsername());
        PGProperty.PASSWORD.set(settings, database.getPassword());
        PGProperty.APPLICATION_NAME.set(settings, "Gemfall " + purpose);
        PGProperty.LOGIN_TIMEOUT.set(settings, seconds);
        PGProperty.CONNECT_TIMEOUT.set(settings, seconds);
        PGProperty.SOCKET_TIMEOUT.set(settings, seconds);
        // It prepares no statement that a pooler would lose, and lets the relay send several transactions at once.
        PGProperty.PREFER_QUERY_MODE.set(settings, PreferQueryMode.SIMPLE.value());
        return DriverManager.getConnection(database.getJdbcUrl(), settings);
    }
}
