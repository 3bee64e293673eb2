package dev.gemfall.server.database;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.jdbc.autoconfigure.DataSourceProperties;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.context.annotation.Fallback;
import org.springframework.stereotype.Component;

/** The database that {@code spring.datasource} names. It is asked only if there is no {@link EmbeddedDatabase}. */
@Component
@Fallback
final class ExternalDatabase implements JdbcConnectionDetails {
    private final DataSourceProperties named;

    ExternalDatabase(DataSourceProperties named) {
        this.named = named;
    }

    @Override
    public String getJdbcUrl() {
        return named.determineUrl();
    }

    @Override
    public @Nullable String getUsername() {
        return named.getUsername();
    }

    @Override
    public @Nullable String getPassword() {
        return named.getPassword();
    }
}
