package dev.gemfall.server.database;

import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Locks by name that hold across all nodes, for work that has no row to lock yet. */
@Component
public class Locks {
    private final JdbcClient sql;

    Locks(JdbcClient sql) {
        this.sql = sql;
    }

    /** Waits for the lock and keeps it until the caller's transaction ends. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void hold(String name) {
        sql.sql("SELECT pg_advisory_xact_lock(hashtextextended(?, 0))")
                .param(name)
                .query()
                .listOfRows();
    }
}
