package dev.gemfall.server.core.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.ScratchDatabase;
import dev.gemfall.server.testing.TestServer;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.flywaydb.core.api.MigrationInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** What {@link SqlDumpWriter} writes, {@link SqlDumpReader} must make the same database of, without a superuser's rights. */
@ExtendWith(TestServer.Extension.class)
class DumpTest {
    static final Path FIRST_RELEASE = Path.of("src/test/resources/releases/0.1.0/database.sql.gz");

    private static final String SCHEMA = """
            SELECT concat_ws(' ', table_name, column_name, data_type, column_default, is_nullable, is_identity, is_generated)
            FROM information_schema.columns WHERE table_schema = 'public'
            UNION ALL SELECT concat_ws(' ', conrelid::regclass, conname, pg_get_constraintdef(oid))
            FROM pg_constraint WHERE connamespace = 'public'::regnamespace
            UNION ALL SELECT concat_ws(' ', pg_get_triggerdef(oid), tgenabled) FROM pg_trigger WHERE NOT tgisinternal
            UNION ALL SELECT pg_get_functiondef(oid) FROM pg_proc WHERE pronamespace = 'public'::regnamespace
            UNION ALL SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'
            UNION ALL SELECT concat_ws(' ', sequencename, last_value) FROM pg_sequences""";

    private final TestServer server;

    @TempDir
    Path directory;

    DumpTest(TestServer server) {
        this.server = server;
    }

    @Test
    void everyVersionOfTheSchemaComesBackTheSame() throws Exception {
        ScratchDatabase original = ScratchDatabase.beside(server);
        for (MigrationInfo migration : original.flyway().load().info().all()) {
            original.flyway().target(migration.getVersion()).load().migrate();

            assertComesBackTheSame(original, ScratchDatabase.MIGRATIONS);
        }
    }

    @Test
    void soDoesAReleasesDatabaseBeforeAndAfterItsUpgrade() throws Exception {
        ScratchDatabase original = restored(FIRST_RELEASE);
        assertComesBackTheSame(original, ScratchDatabase.MIGRATIONS);

        original.flyway().load().migrate();
        assertComesBackTheSame(original, ScratchDatabase.MIGRATIONS);
    }

    @Test
    void soDoesWhatALaterMigrationOrAnOperatorMayAdd() throws Exception {
        Files.writeString(directory.resolve("V1__unusual.sql"), """
                CREATE TABLE ledger_entry (
                    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, gone int, "Order" text, bytes bytea, share float8,
                    twice bigint GENERATED ALWAYS AS (id * 2) STORED,
                    next bigint REFERENCES ledger_entry DEFERRABLE INITIALLY DEFERRED);
                INSERT INTO ledger_entry ("Order", next) VALUES ('from a migration', 1) -- with no semicolon""");
        Files.writeString(directory.resolve("V2__more.sql"), """
                ALTER TABLE ledger_entry DROP gone;
                CREATE MATERIALIZED VIEW total AS SELECT count(*) FROM ledger_entry;
                ALTER TABLE ledger_entry ADD CHECK ("Order" <> 'from a migration') NOT VALID;""");
        String migrations = directory.toString();
        ScratchDatabase original = ScratchDatabase.beside(server);
        original.flyway().locations("filesystem:" + migrations).load().migrate();
        original.sql()
                .sql("INSERT INTO ledger_entry (\"Order\", bytes, share) VALUES (?, '\\x00ff', 0.1::float8 + 0.2)")
                .param("Rosé 💎\t\r\n\\.\n" + SqlDumpReader.LAST_WORDS + "\n")
                .update();
        original.sql()
                .sql("REFRESH MATERIALIZED VIEW total; CREATE TABLE \"An operator's\" AS SELECT now(), 1.50 AS price")
                .update();

        assertComesBackTheSame(original, "file:" + migrations);
    }

    @Test
    void aPurchaseInTheMiddleOfABackupIsNeitherHeldUpNorHalfInIt(Client player) throws Exception {
        UUID id = player.id();
        ByteArrayOutputStream dump = new ByteArrayOutputStream() {
            @Override
            public void write(byte[] bytes) {
                // The balances have been written by now.
                if (new String(bytes, StandardCharsets.UTF_8).startsWith("COPY ledger_entry ")) {
                    player.buy("dice", 100).ok();
                }
                writeBytes(bytes);
            }
        };

        server.bean(SqlDumpWriter.class).writeTo(dump);

        assertThat(player.coins()).isEqualTo(Client.PURSE - 100);
        assertThat(restored(Files.write(directory.resolve("dump"), dump.toByteArray()))
                        .sql()
                        .sql("""
                        SELECT amount FROM balance WHERE player_id = :id AND asset = 'coins'
                        UNION ALL SELECT sum(amount) FROM ledger_entry WHERE player_id = :id AND asset = 'coins'""")
                        .param("id", id)
                        .query(Integer.class)
                        .list())
                .containsExactly(Client.PURSE, Client.PURSE);
    }

    private void assertComesBackTheSame(ScratchDatabase original, String migrations) throws Exception {
        Path file = directory.resolve("dump");
        try (OutputStream out = Files.newOutputStream(file)) {
            new SqlDumpWriter(original, migrations).writeTo(out);
        }
        assertThat(everythingIn(restored(file))).containsExactlyInAnyOrderElementsOf(everythingIn(original));
    }

    private ScratchDatabase restored(Path file) throws IOException, SQLException {
        ScratchDatabase database = ScratchDatabase.beside(server);
        try (Connection connection = UnpooledConnection.open(database, "restore", UnpooledConnection.NO_TIME_LIMIT)) {
            new SqlDumpReader(file).restoreInto(connection);
        }
        return database;
    }

    private static List<String> everythingIn(ScratchDatabase database) throws SQLException {
        try (Connection connection = database.source().getConnection()) {
            JdbcClient sql = JdbcClient.create(new SingleConnectionDataSource(connection, true));
            List<String> lines =
                    new ArrayList<>(sql.sql(SCHEMA).query(String.class).list());
            for (String table : sql.sql("""
                            SELECT oid::regclass::text FROM pg_class
                            WHERE relnamespace = 'public'::regnamespace AND relkind IN ('r', 'm', 'v')""").query(String.class).list()) {
                lines.addAll(sql.sql(
                                "SELECT concat_ws(' ', ?, count(*), md5(string_agg(t::text, '' ORDER BY t::text))) FROM "
                                        + table + " t")
                        .param(table)
                        .query(String.class)
                        .list());
            }
            return lines;
        }
    }
}
