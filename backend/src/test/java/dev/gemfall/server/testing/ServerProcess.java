package dev.gemfall.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The packaged jar, run as an operator runs it. */
public final class ServerProcess implements AutoCloseable {
    private static final Pattern READY = Pattern.compile("ready at http://localhost:(\\d+)/");

    private final Path dataDirectory;
    private final Process process;
    private final List<String> log = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Optional<URI>> address = new CompletableFuture<>();

    public ServerProcess(Path dataDirectory, Map<String, String> environment) throws IOException {
        this.dataDirectory = dataDirectory;
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:MetaspaceSize=256m",
                "-XX:ReservedCodeCacheSize=240m",
                // Only Linux has the next.
                "-XX:+IgnoreUnrecognizedVMOptions",
                "-XX:+UseTransparentHugePages",
                // Checking the bytecode takes a fifth of a start.
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-BytecodeVerificationRemote",
                "-jar",
                "target/gemfall.jar",
                "--server.address=127.0.0.1",
                "--server.port=0",
                "--gemfall.data-dir=" + dataDirectory);
        builder.environment().keySet().removeIf(name -> name.startsWith("SPRING_") || name.startsWith("GEMFALL_"));
        // Or the bots would generate and rate levels beside every test.
        builder.environment().put("GEMFALL_ROAD_EVERY", "0");
        builder.environment().put("GEMFALL_CALENDAR_EVERY", "0");
        builder.environment().putAll(environment);
        process = builder.redirectErrorStream(true).start();
        Thread reader = new Thread(this::readLog);
        reader.setDaemon(true);
        reader.start();
    }

    /** Waits until the server is ready. */
    public Client stranger() {
        return new Client(outcome().orElseThrow(() -> new AssertionError("The server did not start:\n" + log())));
    }

    /** Waits until the server has given up, and gives what it said. */
    public String failure() {
        assertThat(outcome())
                .as("the address of a server that should not have started")
                .isEmpty();
        return log();
    }

    public String log() {
        return String.join("\n", log);
    }

    /** The embedded one. */
    public Connection connectToDatabase() throws IOException, SQLException {
        String port = Files.readAllLines(dataDirectory.resolve("postgres/data/postmaster.pid"))
                .get(3);
        return DriverManager.getConnection(
                "jdbc:postgresql://127.0.0.1:" + port + "/postgres",
                "postgres",
                Files.readString(dataDirectory.resolve("postgres/password")).strip());
    }

    /** SIGTERM, without waiting for the end. */
    public void askToStop() {
        process.toHandle().destroy();
    }

    /** SIGKILL. */
    public void kill() {
        process.toHandle().destroyForcibly();
        process.onExit().join();
    }

    @Override
    public void close() {
        askToStop();
        process.onExit().orTimeout(2, TimeUnit.MINUTES).join();
    }

    private Optional<URI> outcome() {
        return address.completeOnTimeout(Optional.empty(), 3, TimeUnit.MINUTES).join();
    }

    private void readLog() {
        try (BufferedReader lines = process.inputReader(StandardCharsets.UTF_8)) {
            for (String line; (line = lines.readLine()) != null; ) {
                log.add(line);
                Matcher ready = READY.matcher(line);
                if (ready.find()) {
                    address.complete(Optional.of(URI.create("http://127.0.0.1:" + ready.group(1))));
                }
            }
        } catch (IOException ended) {
            log.add(ended.toString());
        }
        address.complete(Optional.empty());
    }
}
