package dev.gemfall.server.core.database;

import dev.gemfall.server.core.process.StartupFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationInfoService;
import org.flywaydb.core.api.MigrationState;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.flyway.autoconfigure.FlywayMigrationStrategy;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.stereotype.Component;

/** Brings the database to this release's tables at the start, after restoring a backup if the operator names one. */
@Component
final class SchemaMigrator implements FlywayMigrationStrategy {
    private static final Logger LOG = LoggerFactory.getLogger(SchemaMigrator.class);

    private final JdbcConnectionDetails database;
    private final DataDirectory dataDirectory;
    private final SchemaUpgradeListener upgrades;
    private final String backup;

    SchemaMigrator(
            JdbcConnectionDetails database,
            DataDirectory dataDirectory,
            SchemaUpgradeListener upgrades,
            @Value("${gemfall.restore:}") String backup) {
        this.database = database;
        this.dataDirectory = dataDirectory;
        this.upgrades = upgrades;
        this.backup = backup;
    }

    @Override
    public void migrate(Flyway flyway) {
        if (!backup.isEmpty()) {
            refuseUnlessEmpty(migrations(flyway).applied());
            restore(backupFile());
        }
        MigrationInfoService migrations = migrations(flyway);
        refuseLaterRelease(migrations.applied());
        // What was just restored has its backup already.
        if (backup.isEmpty() && migrations.applied().length > 0 && migrations.pending().length > 0) {
            upgrades.beforeUpgradeFrom(migrations.current().getVersion().getVersion());
        }
        flyway.migrate();
    }

    private static MigrationInfoService migrations(Flyway flyway) {
        try {
            return flyway.info();
        } catch (FlywayException failure) {
            if (!(failure.getCause() instanceof SQLException refusal)) {
                throw failure;
            }
            throw new StartupFailure(
                    "The database cannot be opened: " + DatabaseOutage.reason(refusal),
                    "Check that it is running, and spring.datasource.url, .username and .password.",
                    failure);
        }
    }

    private static void refuseUnlessEmpty(MigrationInfo[] history) {
        if (history.length > 0) {
            throw new StartupFailure(
                    "A backup is restored only into an empty database, and Gemfall has used this one.",
                    "Start without gemfall.restore. To restore, first move postgres/ out of the data directory, or name an empty external database.");
        }
    }

    /** Flyway would let it pass, and this release would then write rows that the later one does not expect. */
    private static void refuseLaterRelease(MigrationInfo[] history) {
        if (Arrays.stream(history).anyMatch(applied -> applied.getState() == MigrationState.FUTURE_SUCCESS)) {
            throw new StartupFailure(
                    "A later release of Gemfall has upgraded this database.",
                    "Run that release, or restore a backup from before the upgrade.");
        }
    }

    /** A path, or the name of a file in the folder of backups. */
    private Path backupFile() {
        Path asPath = Path.of(backup).toAbsolutePath();
        Path asName = dataDirectory.file(DataDirectory.BACKUPS).resolve(backup);
        return Files.notExists(asPath) && Files.exists(asName) ? asName : asPath;
    }

    private void restore(Path file) {
        if (!Files.isReadable(file)) {
            throw new StartupFailure(
                    "The backup " + file + " is missing, or this user may not read it.", "Check gemfall.restore.");
        }
        try (Connection connection = UnpooledConnection.open(database, "restore", UnpooledConnection.NO_TIME_LIMIT)) {
            new SqlDumpReader(file).restoreInto(connection);
        } catch (IOException | SQLException failure) {
            throw new StartupFailure(
                    "Nothing was restored from " + file + ": " + DatabaseOutage.reason(failure),
                    "Name a whole backup, or a file from pg_dump --no-owner --no-privileges, and a database that its user owns.",
                    failure);
        }
        LOG.info("Restored {}. Leave gemfall.restore out from now on", file);
    }
}
