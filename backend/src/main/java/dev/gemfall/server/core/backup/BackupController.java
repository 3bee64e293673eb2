package dev.gemfall.server.core.backup;

import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
record BackupController(BackupFolder backups, AuditLog audit, TransactionTemplate transactions, Clock clock) {
    private static final Logger LOG = LoggerFactory.getLogger(BackupController.class);
    private static final String ROUTE = ApiPaths.ADMIN + "/backups";

    record Backup(
            String name,

            @Schema(allowableValues = {"daily", "manual", "upgrade"})
            String kind,

            Instant createdAt,
            long ageSeconds,
            long bytes) {}

    @Operation(summary = "The backups in this node's data directory, newest first")
    @GetMapping(ROUTE)
    Page<Backup> listBackups() throws IOException {
        return new Page<>(backups.list().stream().map(this::view).toList(), null);
    }

    @Operation(summary = "Backs the database up into this node's data directory, and answers when that is done")
    @Refuses(ErrorCode.BACKUP_FAILED)
    @PostMapping(ROUTE)
    @ResponseStatus(HttpStatus.CREATED)
    Backup makeBackup() {
        try {
            Backup made = view(backups.make(BackupFileName.MANUAL));
            transactions.executeWithoutResult(
                    transaction -> audit.record("backup.create", made.name(), Map.of("bytes", made.bytes())));
            return made;
        } catch (BackupFailure failure) {
            LOG.error("{}", failure.getMessage());
            throw new Problem(ErrorCode.BACKUP_FAILED, String.valueOf(failure.getMessage()));
        }
    }

    private Backup view(BackupFileName backup) {
        long age = Duration.between(backup.createdAt(), clock.instant()).toSeconds();
        long bytes = backups.file(backup).toFile().length();
        return new Backup(backup.fileName(), backup.kind(), backup.createdAt(), age, bytes);
    }
}
