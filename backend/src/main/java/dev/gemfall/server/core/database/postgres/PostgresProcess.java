package dev.gemfall.server.core.database.postgres;

import dev.gemfall.server.core.process.StartupFailure;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The main process of the embedded PostgreSQL, found through its data directory. */
public final class PostgresProcess {
    private static final Logger LOG = LoggerFactory.getLogger(PostgresProcess.class);
    private static final long PATIENCE_SECONDS = 60;
    private static final Pattern INITDB = Pattern.compile("initdb(\\.exe)?$");

    private PostgresProcess() {}

    public static boolean isRunning(Path home) throws IOException {
        return runningIn(home) != null;
    }

    /** One that a killed Gemfall left would block every start. The caller holds the lock, so no live Gemfall uses it. */
    public static void stopOrphan(Path home) throws IOException, InterruptedException {
        killOrphanedInitdb(home);
        Path data = home.resolve("data");
        Path pidFile = data.resolve("postmaster.pid");
        ProcessHandle process = runningIn(home);
        if (process == null) {
            // It was killed, its number has passed to another program, or this directory is a copy of one in use.
            // PostgreSQL still refuses to start while a process of an earlier one holds its shared memory.
            Files.deleteIfExists(pidFile);
            return;
        }
        LOG.warn("Stopping the PostgreSQL (process {}) that the last run left behind", process.pid());
        try (WatchService deletions = data.getFileSystem().newWatchService()) {
            data.register(deletions, StandardWatchEventKinds.ENTRY_DELETE);
            process.destroy();
            // Deleting this file is PostgreSQL's last act. The process itself may linger where nothing reaps orphans.
            while (Files.exists(pidFile) && process.isAlive()) {
                WatchKey deleted = deletions.poll(PATIENCE_SECONDS, TimeUnit.SECONDS);
                if (deleted == null && process.isAlive()) {
                    throw new StartupFailure(
                            "The PostgreSQL of an earlier run, process " + process.pid() + ", does not stop.",
                            "Close whatever is connected to it, and start Gemfall again.");
                }
                if (deleted != null) {
                    deleted.pollEvents();
                    deleted.reset();
                }
            }
        }
    }

    /** It would go on writing into the directory in which the next start makes the database anew. */
    private static void killOrphanedInitdb(Path home) {
        ProcessHandle.allProcesses()
                .filter(process -> programOf(process).startsWith(home + File.separator))
                .filter(process -> INITDB.matcher(programOf(process)).find())
                .flatMap(initdb -> Stream.concat(Stream.of(initdb), initdb.descendants()))
                .toList()
                .forEach(ProcessHandle::destroyForcibly);
    }

    private static @Nullable ProcessHandle runningIn(Path home) throws IOException {
        Path pidFile = home.resolve("data/postmaster.pid");
        String text = Files.exists(pidFile) ? Files.readString(pidFile, StandardCharsets.ISO_8859_1) : "";
        // A killed process that nothing has reaped is still listed, but without its program.
        return text.lines()
                .findFirst()
                .filter(pid -> pid.matches("\\d{1,10}"))
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)))
                .filter(process -> Path.of(programOf(process)).startsWith(home))
                .orElse(null);
    }

    /** Empty if it is not known. */
    private static String programOf(ProcessHandle process) {
        return process.info().command().orElse("");
    }
}
