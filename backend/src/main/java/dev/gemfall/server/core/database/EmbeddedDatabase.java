package dev.gemfall.server.core.database;

import dev.gemfall.server.core.database.postgres.MachinePlatform;
import dev.gemfall.server.core.database.postgres.PostgresBinaries;
import dev.gemfall.server.core.database.postgres.PostgresProcess;
import dev.gemfall.server.core.database.postgres.PostgresPrograms;
import dev.gemfall.server.core.database.postgres.StartFailureDiagnosis;
import dev.gemfall.server.core.database.postgres.UnfinishedInitCleaner;
import dev.gemfall.server.core.process.StartupFailure;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.context.event.EventListener;
import org.springframework.util.unit.DataSize;

/** A real PostgreSQL in the data directory, used unless {@code spring.datasource.url} names another. */
public final class EmbeddedDatabase implements JdbcConnectionDetails, Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(EmbeddedDatabase.class);
    private static final String PASSWORD_FILE = "postgres/password";
    private static final Duration BETWEEN_REVIVALS = Duration.ofSeconds(2);

    /** One file of the write-ahead log. PostgreSQL crashes if it cannot make the next. */
    private static final DataSize LEAST_ROOM = DataSize.ofMegabytes(16);

    private final MachinePlatform platform = MachinePlatform.current();
    private final DiskSpace disk;
    private final Path home;
    private final FileChannel lock;
    private final String password;
    private final PostgresPrograms programs;
    private final int port;
    private boolean closed;
    private long nextRevival = System.nanoTime();

    public EmbeddedDatabase(DataDirectory dataDirectory, DiskSpace disk) throws IOException, InterruptedException {
        this.disk = disk;
        home = dataDirectory.requireDirectory("postgres");
        lock = lock(home);
        boolean started = false;
        try {
            PostgresProcess.stopOrphan(home);
            requireRoom();
            password = dataDirectory.secret(PASSWORD_FILE);
            programs =
                    new PostgresPrograms(platform, PostgresBinaries.of(platform).unpackedIn(home.resolve("bin")), home);
            createIfNew(dataDirectory.file(PASSWORD_FILE));
            port = freePort();
            programs.start(port);
            started = true;
        } catch (IOException failure) {
            throw explained(failure);
        } finally {
            if (!started) {
                lock.close();
            }
        }
        LOG.info("The embedded PostgreSQL keeps its data in {} and listens on 127.0.0.1:{}", home, port);
    }

    /** Says so in a sentence, if the disk has too little room for PostgreSQL to write safely. */
    Optional<String> fullDisk() {
        DataSize free = disk.freeAt(home.resolve("data"));
        return free.compareTo(LEAST_ROOM) < 0
                ? Optional.of("The disk of %s is full: %d MB are free, and the database needs %d."
                        .formatted(home, free.toMegabytes(), LEAST_ROOM.toMegabytes()))
                : Optional.empty();
    }

    /** Starts it again if it has died. One that is frozen or recovering is left alone. */
    @EventListener(DatabaseWatchdog.NoAnswer.class)
    synchronized void revive() throws InterruptedException {
        if (closed || System.nanoTime() - nextRevival < 0) {
            return;
        }
        try {
            if (!PostgresProcess.isRunning(home)) {
                LOG.warn("The embedded PostgreSQL has died, and is started again");
                PostgresProcess.stopOrphan(home);
                programs.start(port);
            }
        } catch (IOException failure) {
            LOG.error("{} It will be tried again.", explained(failure).getMessage());
            nextRevival = System.nanoTime() + BETWEEN_REVIVALS.toNanos();
        }
    }

    @Override
    public String getJdbcUrl() {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
    }

    @Override
    public String getUsername() {
        return PostgresPrograms.USER;
    }

    @Override
    public String getPassword() {
        return password;
    }

    @Override
    public synchronized void close() throws IOException {
        if (closed) {
            return;
        }
        closed = true;
        try (lock) {
            if (PostgresProcess.isRunning(home)) {
                programs.stop();
            }
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }

    /** The operating system lifts this lock however the process ends, so its holder is always a live server. */
    private static FileChannel lock(Path home) throws IOException {
        FileChannel channel =
                FileChannel.open(home.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (channel.tryLock() == null) {
            channel.close();
            throw new StartupFailure(
                    "Another Gemfall is running on " + home.getParent() + ".",
                    "Stop it, or give this one a directory of its own with --gemfall.data-dir.");
        }
        return channel;
    }

    private void requireRoom() {
        fullDisk().ifPresent(problem -> {
            throw new StartupFailure(problem, "Make room there, and start Gemfall again.");
        });
    }

    private void createIfNew(Path passwordFile) throws IOException, InterruptedException {
        Path data = home.resolve("data");
        UnfinishedInitCleaner firstStart = new UnfinishedInitCleaner(data);
        firstStart.begin();
        if (!Files.exists(data.resolve("PG_VERSION"))) {
            programs.createDatabase(passwordFile);
        }
        firstStart.finish();
    }

    private static int freePort() throws IOException {
        try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    private StartupFailure explained(IOException failure) {
        return new StartFailureDiagnosis(platform, home.toString(), disk.freeAt(home)).explain(failure);
    }
}
