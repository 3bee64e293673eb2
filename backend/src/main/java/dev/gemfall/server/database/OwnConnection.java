package dev.gemfall.server.database;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Properties;
import org.postgresql.PGProperty;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;

/** Connections beside the pool, for those who never give theirs back. */
final class OwnConnection {
    private OwnConnection() {}

    /** Connecting, and every statement, fails after so many seconds of silence. */
    static Connection open(JdbcConnectionDetails database, String purpose, int seconds) throws SQLException {
        Properties settings = new Properties();
        PGProperty.USER.set(settings, database.getUsername());
        PGProperty.PASSWORD.set(settings, database.getPassword());
        PGProperty.APPLICATION_NAME.set(settings, "Gemfall " + purpose);
        PGProperty.LOGIN_TIMEOUT.set(settings, seconds);
        PGProperty.CONNECT_TIMEOUT.set(settings, seconds);
        PGProperty.SOCKET_TIMEOUT.set(settings, seconds);
        return DriverManager.getConnection(database.getJdbcUrl(), settings);
    }
}
