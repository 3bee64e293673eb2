package dev.gemfall.server.database;

import dev.gemfall.server.process.CannotStart;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Arrays;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationState;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationStrategy;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.stereotype.Component;

/** Brings the database to this release's tables at the start, after restoring a backup if the operator names one. */
@Component
final class Schema implements FlywayMigrationStrategy {
    private static final Logger LOG = LoggerFactory.getLogger(Schema.class);

    private final JdbcConnectionDetails database;
    private final String backup;

    Schema(JdbcConnectionDetails database, @Value("${gemfall.restore:}") String backup) {
        this.database = database;
        this.backup = backup;
    }

    @Override
    public void migrate(Flyway flyway) {
        if (!backup.isEmpty()) {
            refuseUnlessEmpty(history(flyway));
            restore(Path.of(backup).toAbsolutePath());
        }
        refuseLaterRelease(history(flyway));
        flyway.migrate();
    }

    private static MigrationInfo[] history(Flyway flyway) {
        try {
            return flyway.info().applied();
        } catch (FlywayException failure) {
            if (!(failure.getCause() instanceof SQLException refusal)) {
                throw failure;
            }
            throw new CannotStart(
                    "The database cannot be opened: " + reason(refusal),
                    "Check that it is running, and spring.datasource.url, .username and .password.",
                    failure);
        }
    }

    private static void refuseUnlessEmpty(MigrationInfo[] history) {
        if (history.length > 0) {
            throw new CannotStart(
                    "A backup is restored only into an empty database, and Gemfall has used this one.",
                    "Start without gemfall.restore, or name a new gemfall.data-dir or an empty external database.",
                    null);
        }
    }

    /** Flyway would let it pass, and this release would then write rows that the later one does not expect. */
    private static void refuseLaterRelease(MigrationInfo[] history) {
        if (Arrays.stream(history).anyMatch(applied -> applied.getState() == MigrationState.FUTURE_SUCCESS)) {
            throw new CannotStart(
                    "A later release of Gemfall has upgraded this database.",
                    "Run that release, or restore a backup from before the upgrade.",
                    null);
        }
    }

    private void restore(Path file) {
        if (!Files.isReadable(file)) {
            throw new CannotStart(
                    "The backup " + file + " is missing, or this user may not read it.",
                    "Check gemfall.restore.",
                    null);
        }
        try (Connection connection =
                DriverManager.getConnection(database.getJdbcUrl(), database.getUsername(), database.getPassword())) {
            new Backup(file).restoreInto(connection);
        } catch (IOException | SQLException failure) {
            throw new CannotStart(
                    "Nothing was restored from " + file + ": " + reason(failure),
                    "Name a whole file from pg_dump --no-owner --no-privileges, and a database that its user owns.",
                    failure);
        }
        LOG.info("Restored {}. Leave gemfall.restore out from now on", file);
    }

    /** Only the first line, since the others may quote a row. */
    private static String reason(Throwable failure) {
        return String.valueOf(failure.getMessage()).lines().findFirst().orElse("");
    }
}
