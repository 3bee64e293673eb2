package dev.gemfall.server.core.backup;

import dev.gemfall.server.core.database.EmbeddedDatabase;
import dev.gemfall.server.core.database.SchemaUpgradeListener;
import dev.gemfall.server.core.process.StartupFailure;
import dev.gemfall.server.core.process.DaemonThreads;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.context.event.ApplicationStartedEvent;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Backs up every day and before an upgrade. An external database has an operator of its own, and its nodes may have no
 * lasting disk, so there this happens only if the setting asks for it.
 */
@Component
final class AutomaticBackups implements SchemaUpgradeListener, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(AutomaticBackups.class);

    /** Soon enough for a server that is only started for a few games. */
    private static final Duration FIRST_CHECK = Duration.ofMinutes(1);

    private static final Duration BETWEEN_CHECKS = Duration.ofMinutes(10);

    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(DaemonThreads.named("backup-"));
    private final BackupFolder backups;
    private final boolean enabled;

    AutomaticBackups(
            BackupFolder backups,
            JdbcConnectionDetails database,
            @Value("${gemfall.backups.automatic:}") @Nullable Boolean setting) {
        this.backups = backups;
        enabled = Objects.requireNonNullElse(setting, database instanceof EmbeddedDatabase);
    }

    @EventListener(ApplicationStartedEvent.class)
    void start() {
        DaemonThreads.repeat(thread, FIRST_CHECK, BETWEEN_CHECKS, this::backUpIfDue);
    }

    void backUpIfDue() {
        try {
            if (enabled) {
                backups.makeTodaysIfMissing();
            }
        } catch (BackupFailure failure) {
            if (!thread.isShutdown()) {
                LOG.error("{} The next try is in {} minutes.", failure.getMessage(), BETWEEN_CHECKS.toMinutes());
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

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
