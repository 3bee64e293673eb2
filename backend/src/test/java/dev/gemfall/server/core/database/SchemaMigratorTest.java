package dev.gemfall.server.core.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.server.core.process.StartupFailure;
import dev.gemfall.server.testing.ScratchDatabase;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** Each test has an empty database of its own beside the server's. */
@ExtendWith(TestServer.Extension.class)
class SchemaMigratorTest {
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

    private final List<String> upgrades = new ArrayList<>();
    private final ScratchDatabase database;

    SchemaMigratorTest(TestServer server) {
        database = ScratchDatabase.beside(server);
    }

    @Test
    void aBackupIsRestoredWholeOrNotAtAllAndOnlyOnce() throws IOException {
        assertRefused(file(BACKUP.substring(0, BACKUP.lastIndexOf("--"))), "cut short");
        assertRefused(file(BACKUP.replace("(words) FROM", "(other) FROM")), "\"other\"");
        assertRefused(file(BACKUP.replace("ledger_entry", "note")), "another database than Gemfall's");
        assertRefused(file("PGDMP\n"), "not in the plain format");
        assertRefused(directory.resolve("nowhere").toString(), "is missing");

        start(database, file(BACKUP));

        assertThat(database.sql()
                        .sql("SELECT words FROM ledger_entry")
                        .query(String.class)
                        .list())
                .containsExactly("-- PostgreSQL database dump complete", "Rosé\n; \\.");
        assertRefused(file(BACKUP), "only into an empty database");
    }

    @Test
    void aBackupIsAlsoFoundByItsName() throws IOException {
        Files.writeString(Files.createDirectory(directory.resolve("backups")).resolve("named.sql"), BACKUP);

        start(database, "named.sql");

        assertThat(database.sql().sql("SELECT * FROM ledger_entry").query().listOfRows())
                .hasSize(2);
    }

    @Test
    void anUpgradeIsAnnouncedOnceBeforeItsMigrations() {
        database.flyway().target("3").load().migrate();

        start(database, "");
        start(database, "");

        assertThat(upgrades).containsExactly("from 3, with the database at 3");
    }

    @Test
    void aFirstStartIsNoUpgrade() {
        start(database, "");

        assertThat(upgrades).isEmpty();
    }

    @Test
    void aDatabaseOfALaterReleaseIsRefused() {
        start(database, "");
        database.sql()
                .sql(
                        "INSERT INTO flyway_schema_history VALUES (999, '999', 'later', 'SQL', 'V999__later.sql', 1, 'us', now(), 1, true)")
                .update();

        assertRefused("", "A later release");
    }

    @Test
    void aWrongPasswordIsNamedAsTheCause() {
        assertThatThrownBy(() -> start(new ScratchDatabase(database.port(), database.name(), "wrong"), ""))
                .isInstanceOf(StartupFailure.class)
                .hasMessageContaining("password authentication failed");
    }

    private void assertRefused(String backup, String cause) {
        assertThatThrownBy(() -> start(database, backup))
                .isInstanceOf(StartupFailure.class)
                .hasMessageContaining(cause);
    }

    private String file(String content) throws IOException {
        return Files.writeString(directory.resolve("backup.sql"), content).toString();
    }

    /** The small backup above has no history of migrations, as a real one has, and cannot be upgraded. */
    private void start(ScratchDatabase target, String backup) {
        SchemaUpgradeListener listener = version -> upgrades.add("from " + version + ", with the database at "
                + target.flyway().load().info().current().getVersion());
        new SchemaMigrator(target, new DataDirectory(directory.toString()), listener, backup)
                .migrate(target.flyway()
                        .baselineOnMigrate(true)
                        .baselineVersion("0")
                        .target(backup.isEmpty() ? "latest" : "current")
                        .load());
    }
}
