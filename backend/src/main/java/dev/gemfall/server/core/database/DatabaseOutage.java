package dev.gemfall.server.core.database;

import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.transaction.TransactionException;

/** Tells a database that cannot work just now from one that refuses what it was asked. */
public final class DatabaseOutage {
    static final String NO_CONNECTION = "08001";
    static final String DISK_FULL = "53100";

    /** The SQL states of a lost connection, exhausted resources, a shutdown and an I/O error. */
    private static final List<String> STATES = List.of("08", "53", "57", "58");

    /** Those of a full disk and an I/O error, which is how PostgreSQL may report an exceeded quota. */
    private static final List<String> DISK_STATES = List.of(DISK_FULL, "58030");

    private DatabaseOutage() {}

    /** Whether it is worth trying again later. A commit that failed like this may yet have been made. */
    public static boolean explains(Throwable failure) {
        return failure instanceof DataAccessResourceFailureException
                || failure instanceof TransientDataAccessException
                || failure instanceof TransactionException
                || refusalsIn(failure).anyMatch(DatabaseOutage::isOutage);
    }

    /** Whether the database's disk is full or failing. */
    public static boolean isOfTheDisk(Throwable failure) {
        return refusalsIn(failure).anyMatch(refusal -> DISK_STATES.contains(String.valueOf(refusal.getSQLState())));
    }

    /** Only the first line of the message, since the others may quote a row. */
    static String reason(Throwable failure) {
        return String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    }

    private static Stream<SQLException> refusalsIn(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .filter(SQLException.class::isInstance)
                .map(SQLException.class::cast);
    }

    /** The pool gives no state for a connection that it has found broken and closed. */
    private static boolean isOutage(SQLException refusal) {
        String state = refusal.getSQLState();
        return state == null || STATES.stream().anyMatch(state::startsWith);
    }
}
