package dev.gemfall.server.database;

import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.TransientDataAccessException;
import org.springframework.transaction.TransactionException;

/** Tells a database that cannot work just now from one that refuses what it was asked. */
public final class Outage {
    /** The SQL states of a lost connection, exhausted resources, a shutdown and an I/O error. */
    private static final List<String> STATES = List.of("08", "53", "57", "58");

    private Outage() {}

    /** Whether it is worth trying again later. A commit that failed like this may yet have been made. */
    public static boolean explains(Throwable failure) {
        return failure instanceof DataAccessResourceFailureException
                || failure instanceof TransientDataAccessException
                || failure instanceof TransactionException
                || Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                        .anyMatch(cause -> cause instanceof SQLException refusal && isOutage(refusal));
    }

    /** The pool gives no state for a connection that it has found broken and closed. */
    private static boolean isOutage(SQLException refusal) {
        String state = refusal.getSQLState();
        return state == null || STATES.stream().anyMatch(state::startsWith);
    }
}
