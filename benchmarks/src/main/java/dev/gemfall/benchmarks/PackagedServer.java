package dev.gemfall.benchmarks;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The packaged server on loopback, with an embedded database of its own that goes when it is closed. */
final class PackagedServer implements AutoCloseable {
    private static final Pattern READY = Pattern.compile("ready at http://localhost:(\\d+)/");

    private final Path data = Files.createTempDirectory("gemfall-benchmark");
    private final Process process;
    private final URI address;

    PackagedServer() throws IOException {
        this(Map.of("SPRING_DATASOURCE_URL", ""));
    }

    private PackagedServer(Map<String, String> environment) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-jar",
                "../backend/target/gemfall.jar",
                "--server.address=127.0.0.1",
                "--server.port=0",
                "--gemfall.rate-limits.enabled=false",
                "--gemfall.data-dir=" + data);
        builder.environment().putAll(environment);
        process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        address = process.inputReader(StandardCharsets.UTF_8)
                .lines()
                .map(READY::matcher)
                .filter(Matcher::find)
                .findFirst()
                .map(ready -> URI.create("http://127.0.0.1:" + ready.group(1)))
                .orElseThrow(() -> new IllegalStateException("The server did not start. Run mvn package first."));
    }

    URI address() {
        return address;
    }

    Connection connect() throws IOException, SQLException {
        return DriverManager.getConnection(databaseUrl(), "postgres", databasePassword());
    }

    /** A second node on this one's database. */
    PackagedServer startAnother() throws IOException {
        return new PackagedServer(Map.of(
                "SPRING_DATASOURCE_URL", databaseUrl(),
                "SPRING_DATASOURCE_USERNAME", "postgres",
                "SPRING_DATASOURCE_PASSWORD", databasePassword()));
    }

    private String databaseUrl() throws IOException {
        String port =
                Files.readAllLines(data.resolve("postgres/data/postmaster.pid")).get(3);
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
    }

    private String databasePassword() throws IOException {
        return Files.readString(data.resolve("postgres/password")).strip();
    }

    @Override
    public void close() throws IOException {
        process.destroy();
        process.onExit().join();
        try (Stream<Path> files = Files.walk(data)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
