package dev.gemfall.server.core.database;

import jakarta.persistence.EntityManager;
import java.sql.SQLException;
import org.springframework.orm.jpa.vendor.HibernateJpaDialect;
import org.springframework.orm.jpa.vendor.HibernateJpaVendorAdapter;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.DefaultTransactionDefinition;

/**
 * Sets an isolation level for one transaction. The driver would set it for the session, which a connection pooler hands
 * on to others, and then code that reads after taking a lock would see old rows.
 */
@Component
class TransactionIsolation extends HibernateJpaVendorAdapter {
    private final HibernateJpaDialect dialect = new HibernateJpaDialect() {
        @Override
        public Object beginTransaction(EntityManager entities, TransactionDefinition asked) throws SQLException {
            DefaultTransactionDefinition usual = new DefaultTransactionDefinition(asked);
            usual.setIsolationLevel(TransactionDefinition.ISOLATION_DEFAULT);
            Object transaction = super.beginTransaction(entities, usual);
            switch (asked.getIsolationLevel()) {
                case TransactionDefinition.ISOLATION_REPEATABLE_READ -> isolate(entities, "REPEATABLE READ");
                case TransactionDefinition.ISOLATION_SERIALIZABLE -> isolate(entities, "SERIALIZABLE");
                default -> {}
            }
            return transaction;
        }
    };

    @Override
    public HibernateJpaDialect getJpaDialect() {
        return dialect;
    }

    private static void isolate(EntityManager entities, String level) {
        entities.createNativeQuery("SET TRANSACTION ISOLATION LEVEL " + level).executeUpdate();
    }
}
