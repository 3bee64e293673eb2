package dev.gemfall.server.core.database;

import dev.gemfall.server.testing.ScratchDatabase;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Assumptions;

/** The real PgBouncer in transaction mode, in front of one database. Without it a test is skipped, except in CI. */
final class PgBouncer implements AutoCloseable {
    /** With round robin, a client's next transaction is sure to meet another session. */
    private static final String SETTINGS = """
            [databases]
            %1$s = host=127.0.0.1 port=%2$d user=%1$s password=%3$s
            [pgbouncer]
            listen_addr = 127.0.0.1
            listen_port = %4$d
            unix_socket_dir =
            auth_type = any
            pool_mode = transaction
            server_round_robin = 1
            log_connections = 0
            log_disconnections = 0
            """;

    private final Process process;
    private final ScratchDatabase pooled;

    PgBouncer(ScratchDatabase database, Path directory) throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            pooled = new ScratchDatabase(free.getLocalPort(), database.name(), database.password());
        }
        Path settings = Files.writeString(
                directory.resolve("pgbouncer.ini"),
                SETTINGS.formatted(database.name(), database.port(), database.password(), pooled.port())
                        + (System.getProperty("user.name").equals("root") ? "user = nobody\n" : ""));
        process = new ProcessBuilder(program().toString(), settings.toString())
                .redirectErrorStream(true)
                .start();
        if (process.inputReader(StandardCharsets.UTF_8).lines().noneMatch(line -> line.contains("process up"))) {
            throw new IOException("PgBouncer did not start with " + settings);
        }
    }

    /** The same database, reached through the pooler. */
    ScratchDatabase pooled() {
        return pooled;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private static Path program() {
        String directories = System.getenv("PATH") + File.pathSeparator + "/usr/sbin";
        Optional<Path> found = Arrays.stream(directories.split(File.pathSeparator))
                .map(directory -> Path.of(directory, "pgbouncer"))
                .filter(Files::isExecutable)
                .findFirst();
        if (found.isEmpty() && System.getenv("CI") == null) {
            System.err.printf(
                    "%n%1$s%n  PGBOUNCER TESTS SKIPPED: pgbouncer is not on the PATH.%n%1$s%n%n", "!".repeat(100));
            Assumptions.abort("No PgBouncer");
        }
        return found.orElseThrow(() -> new IllegalStateException("CI needs pgbouncer"));
    }
}
