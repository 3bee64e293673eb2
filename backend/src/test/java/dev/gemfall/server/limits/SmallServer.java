package dev.gemfall.server.limits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.ServerProcess;
import dev.gemfall.server.testing.UnpackedPostgres;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;

/** The packaged jar with a small heap, and without rate limits. */
public final class SmallServer implements AutoCloseable {
    static final int KB = 1024;
    static final int MB = KB * KB;

    private static final String HEAP = System.getProperty("gemfall.heap", "192m");

    private final ServerProcess process;
    private final Client admin;
    private int checkedLog;

    public SmallServer(Path data) throws IOException {
        UnpackedPostgres.copyWithDatabaseInto(data);
        process = new ServerProcess(
                data,
                Map.of(
                        "_JAVA_OPTIONS",
                        "-Xmx" + HEAP,
                        "GEMFALL_ADMIN_PASSWORD",
                        Client.PASSWORD,
                        // Or one would begin after a minute, and compress whatever the checks have stored.
                        "GEMFALL_BACKUPS_AUTOMATIC",
                        "false",
                        "GEMFALL_RATELIMITS_ENABLED",
                        "false"));
        admin = stranger().signedIn("admin", Client.PASSWORD);
    }

    Client stranger() {
        return process.stranger();
    }

    public Client admin() {
        return admin;
    }

    void execute(String statement) throws IOException, SQLException {
        try (Connection database = process.connectToDatabase();
                Statement sql = database.createStatement()) {
            sql.execute(statement);
        }
    }

    /** Looks at what has been logged since the last call. */
    public void assertNoNewError() {
        String log = process.log();
        String news = log.substring(checkedLog);
        checkedLog = log.length();
        assertThat(news).doesNotContain("OutOfMemoryError", " ERROR ");
    }

    @Override
    public void close() {
        process.close();
    }
}
