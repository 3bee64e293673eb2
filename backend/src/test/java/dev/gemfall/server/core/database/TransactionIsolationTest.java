package dev.gemfall.server.core.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

@ExtendWith(TestServer.Extension.class)
class TransactionIsolationTest {
    @Test
    void aLevelHoldsForItsTransactionAndNotForTheSessionThatAPoolerWouldHandOn(TestServer server) {
        TransactionTemplate snapshot =
                new TransactionTemplate(server.bean(TransactionTemplate.class).getTransactionManager());
        snapshot.setIsolationLevel(TransactionDefinition.ISOLATION_REPEATABLE_READ);
        snapshot.setReadOnly(true);

        List<String> levels = snapshot.execute(transaction -> Stream.of(
                        "transaction_isolation", "default_transaction_isolation")
                .map(setting ->
                        server.sql().sql("SHOW " + setting).query(String.class).single())
                .toList());

        assertThat(levels).containsExactly("repeatable read", "read committed");
    }
}
