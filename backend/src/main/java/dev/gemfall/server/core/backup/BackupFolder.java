package dev.gemfall.server.core.backup;

import dev.gemfall.server.core.database.DataDirectory;
import dev.gemfall.server.core.database.DiskSpace;
import dev.gemfall.server.core.database.SqlDumpWriter;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** The folder of backups. One is made at a time, also by nodes that share the data directory. */
@Component
class BackupFolder {
    private static final Logger LOG = LoggerFactory.getLogger(BackupFolder.class);
    private static final int BUFFER_BYTES = 64 * 1024;

    /** Always the same, so that the next backup clears away what a killed server left. */
    private static final String UNFINISHED = DataDirectory.BACKUPS + "/.gemfall-unfinished";

    private final DataDirectory dataDirectory;
    private final Path folder;
    private final SqlDumpWriter dump;
    private final DiskSpace disk;
    private final Clock clock;

    BackupFolder(DataDirectory dataDirectory, SqlDumpWriter dump, DiskSpace disk, Clock clock) {
        this.dataDirectory = dataDirectory;
        this.dump = dump;
        this.disk = disk;
        this.clock = clock;
        folder = dataDirectory.file(DataDirectory.BACKUPS);
    }

    /** Newest first. */
    List<BackupFileName> list() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.flatMap(file -> BackupFileName.parse(file.getFileName().toString()).stream())
                    .sorted(Comparator.comparing(BackupFileName::createdAt).reversed())
                    .toList();
        }
    }

    Path file(BackupFileName backup) {
        return folder.resolve(backup.fileName());
    }

    synchronized BackupFileName make(String occasion) throws BackupFailure {
        try (FileChannel lock = openLock()) {
            lock.lock();
            return store(occasion);
        } catch (IOException failure) {
            throw new BackupFailure(folder, failure);
        }
    }

    /** Goes by the date in UTC, not by hours since the last: a server that runs each morning then misses no day. */
    synchronized void makeTodaysIfMissing() throws BackupFailure {
        try (FileChannel lock = openLock()) {
            lock.lock();
            if (list().stream().noneMatch(this::isTodays)) {
                store(BackupFileName.DAILY);
            }
        } catch (IOException failure) {
            throw new BackupFailure(folder, failure);
        }
    }

    private boolean isTodays(BackupFileName backup) {
        return backup.occasion().equals(BackupFileName.DAILY)
                && LocalDate.ofInstant(backup.createdAt(), ZoneOffset.UTC)
                        .equals(LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC));
    }

    private FileChannel openLock() throws IOException {
        dataDirectory.createDirectory(DataDirectory.BACKUPS);
        return FileChannel.open(
                dataDirectory.file("backups.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    /** The file gets its name only once all of it is on the disk, and older ones go only after that. */
    private BackupFileName store(String occasion) throws IOException {
        BackupFileName backup = new BackupFileName(clock.instant().truncatedTo(ChronoUnit.MILLIS), occasion);
        Path unfinished = dataDirectory.createEmptyFile(UNFINISHED);
        try {
            write(unfinished);
            Files.move(unfinished, file(backup), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(unfinished);
        }
        LOG.info("Backed up the database to {}", file(backup));
        for (BackupFileName replaced : BackupRetention.replacedBy(backup, list())) {
            Files.deleteIfExists(file(replaced));
        }
        return backup;
    }

    private void write(Path file) throws IOException {
        try (OutputStream stored = new DiskReserveOutputStream(Files.newOutputStream(file), () -> disk.freeAt(folder));
                OutputStream out = new BufferedOutputStream(new GZIPOutputStream(stored, BUFFER_BYTES), BUFFER_BYTES)) {
            dump.writeTo(out);
        }
        try (FileChannel written = FileChannel.open(file, StandardOpenOption.WRITE)) {
            written.force(true);
        }
    }
}
