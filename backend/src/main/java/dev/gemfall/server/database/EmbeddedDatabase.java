package dev.gemfall.server.database;

import dev.gemfall.server.process.CannotStart;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.Closeable;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.event.EventListener;
import org.springframework.core.type.AnnotatedTypeMetadata;
import org.springframework.stereotype.Component;

/**
 * A real PostgreSQL in the data directory, used unless {@code spring.datasource.url} names another. The library that
 * runs it is made for tests, so each of its defaults that would lose data or let a stranger in is turned around here.
 */
@Component
@Conditional(EmbeddedDatabase.NoOtherIsNamed.class)
final class EmbeddedDatabase implements JdbcConnectionDetails, Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(EmbeddedDatabase.class);
    private static final int ANY_PORT = 0;
    private static final String PASSWORD_FILE = "postgres/password";

    /** Long enough to recover from a crash on a slow disk. */
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private static final Duration BETWEEN_REVIVALS = Duration.ofSeconds(2);

    private final Path home;
    private final FileChannel lock;
    private final String password;
    private final Path passwordFile;
    private final int port;
    private EmbeddedPostgres postgres;
    private boolean closed;
    private long nextRevival = System.nanoTime();

    static final class NoOtherIsNamed implements Condition {
        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata metadata) {
            return context.getEnvironment()
                    .getProperty("spring.datasource.url", "")
                    .isBlank();
        }
    }

    EmbeddedDatabase(DataDirectory dataDirectory) throws IOException, InterruptedException {
        home = dataDirectory.directory("postgres");
        passwordFile = dataDirectory.file(PASSWORD_FILE);
        lock = lock(home);
        try {
            Postmaster.stopOrphan(home);
            password = dataDirectory.secret(PASSWORD_FILE);
            postgres = start(ANY_PORT);
            port = postgres.getPort();
        } catch (IOException | InterruptedException | RuntimeException failure) {
            lock.close();
            throw failure;
        }
        LOG.info("The embedded PostgreSQL keeps its data in {} and listens on 127.0.0.1:{}", home, port);
    }

    /** Starts it again if it has died. One that is frozen or recovering is left alone. */
    @EventListener(Watchdog.NoAnswer.class)
    synchronized void revive() throws InterruptedException {
        if (closed || System.nanoTime() - nextRevival < 0) {
            return;
        }
        try {
            if (!Postmaster.isRunning(home)) {
                LOG.warn("The embedded PostgreSQL has died, and is started again");
                postgres.close();
                Postmaster.stopOrphan(home);
                postgres = start(port);
            }
        } catch (IOException | CannotStart failure) {
            LOG.error("{} It will be tried again.", failure.getMessage());
            nextRevival = System.nanoTime() + BETWEEN_REVIVALS.toNanos();
        }
    }

    /** The operating system lifts this lock however the process ends, so its holder is always a live server. */
    private static FileChannel lock(Path home) throws IOException {
        FileChannel channel =
                FileChannel.open(home.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        if (channel.tryLock() == null) {
            channel.close();
            throw new CannotStart(
                    "Another Gemfall is running on " + home.getParent() + ".",
                    "Stop it, or give this one a directory of its own with --gemfall.data-dir.",
                    null);
        }
        return channel;
    }

    private EmbeddedPostgres start(int onPort) throws IOException {
        Path data = home.resolve("data");
        FirstStart firstStart = new FirstStart(data);
        firstStart.begin();
        Path log = home.resolve("postgres.log");
        try {
            EmbeddedPostgres started = EmbeddedPostgres.builder()
                    .setOverrideWorkingDirectory(home.resolve("bin").toFile())
                    .setPort(onPort)
                    .setDataDirectory(data)
                    .setCleanDataDirectory(false)
                    .setRegisterShutdownHook(false)
                    .setPGStartupWait(PATIENCE)
                    .setOutputRedirector(Redirect.appendTo(log.toFile()))
                    .setErrorRedirector(Redirect.appendTo(log.toFile()))
                    // These three are passed to initdb.
                    .setLocaleConfig("locale", "C")
                    .setLocaleConfig("auth", "scram-sha-256")
                    .setLocaleConfig("pwfile", passwordFile.toString())
                    .setConnectConfig("password", password)
                    .setServerConfig("fsync", "on")
                    .setServerConfig("synchronous_commit", "on")
                    .setServerConfig("listen_addresses", "127.0.0.1")
                    .setServerConfig("unix_socket_directories", "")
                    .start();
            firstStart.finish();
            return started;
        } catch (IOException | IllegalStateException failure) {
            throw new CannotStart(
                    "The embedded PostgreSQL did not start: " + failure.getMessage(),
                    "Read " + log + ". If Gemfall runs as root, run it as another user.",
                    failure);
        }
    }

    @Override
    public String getJdbcUrl() {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
    }

    @Override
    public String getUsername() {
        return "postgres";
    }

    @Override
    public String getPassword() {
        return password;
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        try (lock) {
            postgres.close();
        }
    }
}
