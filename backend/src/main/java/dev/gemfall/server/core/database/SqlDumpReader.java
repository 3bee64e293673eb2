package dev.gemfall.server.core.database;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.zip.GZIPInputStream;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

/**
 * Restores a file from {@link SqlDumpWriter} or in the plain format of {@code pg_dump}, gzipped or not. {@code psql} reads it
 * too, but the embedded database runs only while Gemfall does, and by then is no longer empty.
 */
record SqlDumpReader(Path file) {
    static final String FIRST_WORDS = "-- PostgreSQL database dump";
    static final String LAST_WORDS = "-- PostgreSQL database dump complete";
    static final String END_OF_ROWS = "\\.";

    /** All or nothing. */
    void restoreInto(Connection connection) throws IOException, SQLException {
        connection.setAutoCommit(false);
        try (InputStream bytes = Files.newInputStream(file);
                BufferedReader lines =
                        new BufferedReader(new InputStreamReader(unpacked(bytes), StandardCharsets.UTF_8));
                Statement statement = connection.createStatement()) {
            if (!next(lines).equals("--") || !next(lines).equals(FIRST_WORDS)) {
                throw new IOException("It is not a backup of Gemfall's, and not in the plain format of pg_dump.");
            }
            statement.setEscapeProcessing(false);
            StringBuilder script = new StringBuilder();
            for (String line = next(lines); !line.equals(LAST_WORDS); line = next(lines)) {
                if (line.startsWith("COPY ") && line.endsWith(" FROM stdin;")) {
                    statement.execute(script.toString());
                    script.setLength(0);
                    copyRows(
                            lines,
                            connection.unwrap(PGConnection.class).getCopyAPI().copyIn(line));
                } else if (isForTheServer(line)) {
                    script.append(line).append('\n');
                }
            }
            // A dump changes the session's settings, and a pooler would pass that session on to others.
            statement.execute(script + "ANALYZE; RESET ALL");
            // Only at its end does a gzipped file show that it is damaged.
            lines.skip(Long.MAX_VALUE);
            requireGemfalls(statement);
        }
        connection.commit();
    }

    private static void requireGemfalls(Statement restored) throws IOException, SQLException {
        try (ResultSet ledger = restored.executeQuery("SELECT WHERE to_regclass('ledger_entry') IS NOT NULL")) {
            if (!ledger.next()) {
                throw new IOException("It is a dump of another database than Gemfall's.");
            }
        }
    }

    /** Not psql's own commands, nor the setting that pg_dump 17 writes and older servers refuse. */
    private static boolean isForTheServer(String line) {
        return !line.startsWith("\\") && !line.startsWith("SET transaction_timeout ");
    }

    private static void copyRows(BufferedReader lines, CopyIn table) throws IOException, SQLException {
        for (String line = next(lines); !line.equals(END_OF_ROWS); line = next(lines)) {
            byte[] row = (line + "\n").getBytes(StandardCharsets.UTF_8);
            table.writeToCopy(row, 0, row.length);
        }
        table.endCopy();
    }

    private static String next(BufferedReader lines) throws IOException {
        String line = lines.readLine();
        if (line == null) {
            throw new IOException("It is cut short.");
        }
        return line;
    }

    private static InputStream unpacked(InputStream file) throws IOException {
        InputStream bytes = new BufferedInputStream(file);
        bytes.mark(2);
        int magic = bytes.read() | bytes.read() << 8;
        bytes.reset();
        return magic == GZIPInputStream.GZIP_MAGIC ? new GZIPInputStream(bytes) : bytes;
    }
}
