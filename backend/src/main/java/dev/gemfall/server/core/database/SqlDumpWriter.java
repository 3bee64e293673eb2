package dev.gemfall.server.core.database;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Collectors;
import org.postgresql.PGConnection;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.core.io.DefaultResourceLoader;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.stereotype.Component;

/**
 * Writes the database as one SQL script in the plain format of {@code pg_dump}, which {@link SqlDumpReader} and {@code psql}
 * restore. The migrations that the database has had stand in for its schema, and its catalog names the tables, so this
 * works on every version. The rows are those of one moment, and only one of them is in memory at a time.
 */
@Component
public final class SqlDumpWriter {
    /** The longest silence, not the longest statement: a large table's rows keep arriving. */
    private static final int SECONDS_OF_SILENCE = 120;

    private static final String TABLES = """
            SELECT quote_ident(relname) AS name,
                   string_agg(quote_ident(attname), ', ' ORDER BY attnum) AS columns,
                   string_agg(quote_ident(attname) || ' ' || format_type(atttypid, atttypmod), ', ' ORDER BY attnum) AS definition
            FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
            WHERE relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema()) AND relkind = 'r'
                AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
            GROUP BY relname ORDER BY relname""";

    private static final String SEQUENCES = """
            SELECT format('SELECT setval(to_regclass(%L), %s);', quote_ident(sequencename), last_value)
            FROM pg_sequences WHERE schemaname = current_schema() AND last_value IS NOT NULL ORDER BY sequencename""";

    private static final String MIGRATIONS =
            "SELECT script FROM flyway_schema_history WHERE success AND type = 'SQL' ORDER BY installed_rank";

    /** In place of its commit: a migration may leave its last statement open, or deferred checks that block the next. */
    private static final String END_OF_MIGRATION = "\n; SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED;\n";

    private final JdbcConnectionDetails database;
    private final String migrations;

    record Table(String name, String columns, String definition) {}

    public SqlDumpWriter(JdbcConnectionDetails database, @Value("${spring.flyway.locations}") String migrations) {
        this.database = database;
        this.migrations = migrations;
    }

    /** Players are not held up meanwhile. It uses a connection of its own, so the pool's time limit does not apply. */
    public void writeTo(OutputStream out) throws IOException {
        try (Connection connection = UnpooledConnection.open(database, "backup", SECONDS_OF_SILENCE)) {
            connection.setAutoCommit(false);
            JdbcClient sql = JdbcClient.create(new SingleConnectionDataSource(connection, true));
            List<Table> tables = beginSnapshot(sql);
            write(out, "--\n" + SqlDumpReader.FIRST_WORDS + "\n--");
            writeSchema(out, sql, tables);
            writeScript(out, "classpath:dump/before-rows.sql");
            for (Table table : tables) {
                writeRows(out, connection.unwrap(PGConnection.class), table);
            }
            // Sequences know no snapshot. Read last, they are past every number in the rows.
            write(out, String.join("\n", sql.sql(SEQUENCES).query(String.class).list()));
            writeScript(out, "classpath:dump/after-rows.sql");
            write(out, SqlDumpReader.LAST_WORDS);
            connection.commit();
        } catch (SQLException failure) {
            throw new IOException(DatabaseOutage.reason(failure), failure);
        } catch (DataAccessException failure) {
            throw new IOException(DatabaseOutage.reason(failure.getMostSpecificCause()), failure);
        }
    }

    /** The lock keeps only a migration on another node waiting, whose changes a snapshot would not hide. */
    private static List<Table> beginSnapshot(JdbcClient sql) {
        sql.sql("""
                SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY;
                SET LOCAL statement_timeout = 0;
                SET LOCAL idle_in_transaction_session_timeout = 0""").update();
        List<Table> tables = sql.sql(TABLES).query(Table.class).list();
        sql.sql(tables.stream().map(Table::name).collect(Collectors.joining(", ", "LOCK ", " IN ACCESS SHARE MODE")))
                .update();
        return tables;
    }

    private void writeSchema(OutputStream out, JdbcClient sql, List<Table> tables) throws IOException {
        writeScript(out, "classpath:dump/before-migrations.sql");
        for (String script : sql.sql(MIGRATIONS).query(String.class).list()) {
            writeScript(out, migrations + "/" + script);
            write(out, END_OF_MIGRATION);
        }
        write(out, "-- Only a table that no migration made, such as an operator's own, is still missing.");
        for (Table table : tables) {
            write(out, "CREATE TABLE IF NOT EXISTS " + table.name() + " (" + table.definition() + ");");
        }
    }

    private static void writeRows(OutputStream out, PGConnection connection, Table table)
            throws IOException, SQLException {
        String copy = "COPY " + table.name() + " (" + table.columns() + ")";
        write(out, copy + " FROM stdin;");
        connection.getCopyAPI().copyOut(copy + " TO STDOUT", out);
        write(out, SqlDumpReader.END_OF_ROWS);
    }

    private static void writeScript(OutputStream out, String location) throws IOException {
        out.write(new DefaultResourceLoader().getResource(location).getContentAsByteArray());
    }

    private static void write(OutputStream out, String line) throws IOException {
        out.write((line + "\n").getBytes(StandardCharsets.UTF_8));
    }
}
