package dev.gemfall.server.core.database;

import dev.gemfall.server.core.process.StartupFailure;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.jdbc.autoconfigure.DataSourceProperties;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.context.annotation.Fallback;
import org.springframework.stereotype.Component;

/** The database that {@code spring.datasource} names. It is asked only if there is no {@link EmbeddedDatabase}. */
@Component
@Fallback
record ExternalDatabase(DataSourceProperties named) implements JdbcConnectionDetails {
    /** The driver's own refusal would quote the URL, and so any password in it. */
    @Override
    public String getJdbcUrl() {
        String url = named.determineUrl();
        if (!url.startsWith("jdbc:postgresql:") || url.split("\\?", 2)[0].contains("@")) {
            throw new StartupFailure(
                    "spring.datasource.url must have the form jdbc:postgresql://HOST:PORT/DATABASE.",
                    "Give the user and the password as spring.datasource.username and .password.");
        }
        return url;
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
