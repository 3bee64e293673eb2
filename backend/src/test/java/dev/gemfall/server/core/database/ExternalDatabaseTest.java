package dev.gemfall.server.core.database;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.server.core.process.StartupFailure;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.jdbc.autoconfigure.DataSourceProperties;

class ExternalDatabaseTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"postgres://gemfall:hush@localhost/gemfall", "jdbc:postgresql://gemfall:hush@localhost/gemfall"})
    void aUrlOfAnotherFormIsRefusedWithoutQuotingItsPassword(String url) {
        DataSourceProperties named = new DataSourceProperties();
        named.setUrl(url);

        assertThatThrownBy(new ExternalDatabase(named)::getJdbcUrl)
                .isInstanceOf(StartupFailure.class)
                .hasMessageContaining("jdbc:postgresql://HOST")
                .hasMessageNotContaining("hush");
    }
}
