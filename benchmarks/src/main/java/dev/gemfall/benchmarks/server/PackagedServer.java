package dev.gemfall.benchmarks.server;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Comparator;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The packaged server on loopback, with a heap of 512 MB and an embedded database of its own that goes when it is closed. */
final class PackagedServer implements AutoCloseable {
    private static final Pattern READY = Pattern.compile("ready at http://localhost:(\\d+)/");

    static final String ADMIN_PASSWORD = UUID.randomUUID().toString();
    static final String METRICS_TOKEN = UUID.randomUUID().toString();
    static final String FIRST_LEVEL = "first-sprouts";
    static final String JAR = "../backend/target/gemfall.jar";

    private final Path data;
    private final Process process;
    private final URI address;

    PackagedServer() throws IOException {
        this(Map.of());
    }

    PackagedServer(Map<String, String> environment) throws IOException {
        this(JAR, Files.createTempDirectory("gemfall-benchmark"), environment);
    }

    PackagedServer(String jar, Path data, Map<String, String> environment) throws IOException {
        this.data = data;
        ProcessBuilder builder = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx512m",
                "-XX:+ExitOnOutOfMemoryError",
                "-jar",
                jar,
                "--server.address=127.0.0.1",
                "--server.port=0",
                "--server.tomcat.max-keep-alive-requests=-1",
                "--server.tomcat.keep-alive-timeout=10m",
                "--gemfall.rate-limits.enabled=false",
                "--gemfall.backups.automatic=false",
                "--gemfall.road.every=0",
                "--gemfall.calendar.every=0",
                "--gemfall.data-dir=" + data);
        builder.environment()
                .putAll(Map.of(
                        "SPRING_DATASOURCE_URL", "",
                        "GEMFALL_ADMIN_PASSWORD", ADMIN_PASSWORD,
                        "GEMFALL_METRICS_TOKEN", METRICS_TOKEN));
        builder.environment().putAll(environment);
        process = builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        BufferedReader log = process.inputReader(StandardCharsets.UTF_8);
        address = log.lines()
                .map(READY::matcher)
                .filter(Matcher::find)
                .findFirst()
                .map(ready -> URI.create("http://127.0.0.1:" + ready.group(1)))
                .orElseThrow(() -> new IllegalStateException("The server did not start. Run mvn package first."));
        Thread echo = new Thread(() -> log.lines().forEach(System.err::println));
        echo.setDaemon(true);
        echo.start();
    }

    URI address() {
        return address;
    }

    long pid() {
        return process.pid();
    }

    void execute(String statements) throws IOException, SQLException {
        try (Connection database = connect();
                Statement sql = database.createStatement()) {
            sql.execute(statements);
        }
    }

    /** Makes the first level a board of 9×9 with bonuses on which no game ends. */
    void makeFirstLevelEndless() throws IOException, SQLException {
        execute("""
                WITH endless AS (
                    INSERT INTO level_revision (level_id, document, created_at)
                    VALUES ('%s', '{"columns": 9, "rows": 9, "bonuses": true}', now()) RETURNING id, level_id)
                UPDATE level SET revision_id = endless.id FROM endless WHERE level.id = level_id""".formatted(FIRST_LEVEL));
    }

    /** For PostgreSQL's own programs. */
    Map<String, String> databaseEnvironment() throws IOException {
        return Map.of(
                "PGHOST",
                "127.0.0.1",
                "PGPORT",
                databasePort(),
                "PGUSER",
                "postgres",
                "PGDATABASE",
                "postgres",
                "PGPASSWORD",
                databasePassword());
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
        return "jdbc:postgresql://127.0.0.1:" + databasePort() + "/postgres";
    }

    private String databasePort() throws IOException {
        return Files.readAllLines(data.resolve("postgres/data/postmaster.pid")).get(3);
    }

    private String databasePassword() throws IOException {
        return Files.readString(data.resolve("postgres/password")).strip();
    }

    /** Leaves the data directory for another start. */
    void stop() {
        process.toHandle().destroy();
        process.onExit().join();
    }

    @Override
    public void close() throws IOException {
        stop();
        try (Stream<Path> files = Files.walk(data)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
