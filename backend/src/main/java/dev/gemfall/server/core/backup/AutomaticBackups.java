package dev.gemfall.server.core.backup;

import dev.gemfall.server.core.database.EmbeddedDatabase;
import dev.gemfall.server.core.database.SchemaUpgradeListener;
import dev.gemfall.server.core.process.StartupFailure;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Backs up every day and before an upgrade. An external database has an operator of its own, and its nodes may have no
 * lasting disk, so there this happens only if the setting asks for it.
 */
@Component
final class AutomaticBackups implements SchemaUpgradeListener {
    private static final Logger LOG = LoggerFactory.getLogger(AutomaticBackups.class);

    private static final int MINUTES_BETWEEN_CHECKS = 10;

    private final BackupFolder backups;
    private final boolean enabled;

    AutomaticBackups(
            BackupFolder backups,
            JdbcConnectionDetails database,
            @Value("${gemfall.backups.automatic:}") @Nullable Boolean setting) {
        this.backups = backups;
        enabled = Objects.requireNonNullElse(setting, database instanceof EmbeddedDatabase);
    }

    /** The first check comes soon enough for a server that is only started for a few games. */
    @Scheduled(initialDelay = 1, fixedDelay = MINUTES_BETWEEN_CHECKS, timeUnit = TimeUnit.MINUTES)
    void backUpIfDue() {
        try {
            if (enabled) {
                backups.makeTodaysIfMissing();
            }
        } catch (BackupFailure failure) {
            if (!Thread.currentThread().isInterrupted()) {
                LOG.error("{} The next try is in {} minutes.", failure.getMessage(), MINUTES_BETWEEN_CHECKS);
            }
        }
    }

    @Override
    public void beforeUpgradeFrom(String schemaVersion) {
        try {
            if (enabled) {
                backups.make(BackupFileName.UPGRADE + schemaVersion);
            }
        } catch (BackupFailure failure) {
            throw new StartupFailure(
                    failure.getMessage() + " So the database has not been upgraded.",
                    "Put that right, or make a backup of your own and start once with gemfall.backups.automatic=false.",
                    failure);
        }
    }
}
