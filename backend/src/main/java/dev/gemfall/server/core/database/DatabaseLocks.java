package dev.gemfall.server.core.database;

import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Locks that hold across all nodes, until the caller's transaction ends. */
@Component
public class DatabaseLocks {
    private final JdbcClient sql;

    DatabaseLocks(JdbcClient sql) {
        this.sql = sql;
    }

    /** Levels and settings must fit each other, so all writes to either take turns. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void holdContent() {
        hold("content");
    }

    /** For work that has no row to lock yet. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void hold(String name) {
        sql.sql("SELECT pg_advisory_xact_lock(hashtextextended(?, 0))")
                .param(name)
                .query()
                .listOfRows();
    }
}
