package dev.gemfall.server.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.server.process.CannotStart;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** Each test has an empty database of its own beside the server's. */
@ExtendWith(TestServer.Extension.class)
class SchemaTest {
    private static final String BACKUP = """
            --
            -- PostgreSQL database dump
            --
            \\restrict key
            SET transaction_timeout = 0;
            CREATE TABLE public.ledger_entry (words text);
            COPY public.ledger_entry (words) FROM stdin;
            -- PostgreSQL database dump complete
            Rosé\\n; \\\\.
            \\.
            -- PostgreSQL database dump complete
            """;

    @TempDir
    Path directory;

    private final Database database;

    private record Database(String getJdbcUrl, String getUsername, String getPassword)
            implements JdbcConnectionDetails {
        DataSource source() {
            return new DriverManagerDataSource(getJdbcUrl, getUsername, getPassword);
        }
    }

    SchemaTest(TestServer server) {
        String name = "test" + UUID.randomUUID().toString().replace("-", "");
        server.sql().sql("CREATE DATABASE " + name).update();
        JdbcConnectionDetails servers = server.bean(JdbcConnectionDetails.class);
        database = new Database(
                servers.getJdbcUrl().replaceFirst("/postgres\\b", "/" + name),
                servers.getUsername(),
                servers.getPassword());
    }

    @Test
    void aBackupIsRestoredWholeOrNotAtAllAndOnlyOnce() throws IOException {
        assertRefused(file(BACKUP.substring(0, BACKUP.lastIndexOf("--"))), "cut short");
        assertRefused(file(BACKUP.replace("(words) FROM", "(other) FROM")), "\"other\"");
        assertRefused(file(BACKUP.replace("ledger_entry", "note")), "another database than Gemfall's");
        assertRefused(file("PGDMP\n"), "not in the plain format");
        assertRefused(directory.resolve("nowhere").toString(), "is missing");

        start(database, file(BACKUP));

        assertThat(JdbcClient.create(database.source())
                        .sql("SELECT words FROM ledger_entry")
                        .query(String.class)
                        .list())
                .containsExactly("-- PostgreSQL database dump complete", "Rosé\n; \\.");
        assertRefused(file(BACKUP), "only into an empty database");
    }

    @Test
    void aDatabaseOfALaterReleaseIsRefused() {
        start(database, "");
        JdbcClient.create(database.source())
                .sql(
                        "INSERT INTO flyway_schema_history VALUES (999, '999', 'later', 'SQL', 'V999__later.sql', 1, 'us', now(), 1, true)")
                .update();

        assertRefused("", "A later release");
    }

    @Test
    void aWrongPasswordIsNamedAsTheCause() {
        assertThatThrownBy(() -> start(new Database(database.getJdbcUrl(), database.getUsername(), "wrong"), ""))
                .isInstanceOf(CannotStart.class)
                .hasMessageContaining("password authentication failed");
    }

    private void assertRefused(String backup, String cause) {
        assertThatThrownBy(() -> start(database, backup))
                .isInstanceOf(CannotStart.class)
                .hasMessageContaining(cause);
    }

    private String file(String content) throws IOException {
        return Files.writeString(directory.resolve("backup.sql"), content).toString();
    }

    /** The small backup above has no history of migrations, as a real one has, and cannot be upgraded. */
    private static void start(Database database, String backup) {
        new Schema(database, backup)
                .migrate(Flyway.configure()
                        .dataSource(database.source())
                        .locations("classpath:db/migrations")
                        .baselineOnMigrate(true)
                        .baselineVersion("0")
                        .target(backup.isEmpty() ? "latest" : "current")
                        .load());
    }
}
