package dev.gemfall.server.core.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.ScratchDatabase;
import dev.gemfall.server.testing.TestServer;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

@ExtendWith(TestServer.Extension.class)
class DumpMemoryTest {
    @Test
    void aTableOfFourTimesTheHeapIsBackedUpAndRestored(TestServer server, @TempDir Path directory) throws Exception {
        ScratchDatabase original = ScratchDatabase.beside(server);
        ScratchDatabase copy = ScratchDatabase.beside(server);
        original.flyway().target("1").load().migrate();
        original.sql()
                .sql("CREATE TABLE large AS SELECT repeat('x', 10000) AS words FROM generate_series(1, 10000)")
                .update();

        Process small = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx24m",
                        "-classpath",
                        System.getProperty("java.class.path"),
                        Copier.class.getName(),
                        directory.resolve("backup").toString(),
                        Integer.toString(original.port()),
                        original.name(),
                        original.password(),
                        copy.name(),
                        copy.password())
                .redirectErrorStream(true)
                .start();
        String output = new String(small.getInputStream().readAllBytes(), StandardCharsets.UTF_8);

        assertThat(small.waitFor()).as(output).isZero();
        assertThat(copy.sql()
                        .sql("SELECT sum(octet_length(words)) FROM large")
                        .query(Long.class)
                        .single())
                .isEqualTo(100_000_000);
    }

    /** Takes a file, a port, and the names and passwords of two databases. */
    static final class Copier {
        public static void main(String[] arguments) throws IOException, SQLException {
            Path file = Path.of(arguments[0]);
            int port = Integer.parseInt(arguments[1]);
            ScratchDatabase from = new ScratchDatabase(port, arguments[2], arguments[3]);
            ScratchDatabase to = new ScratchDatabase(port, arguments[4], arguments[5]);
            try (OutputStream out = new BufferedOutputStream(new GZIPOutputStream(Files.newOutputStream(file)))) {
                new SqlDumpWriter(from, ScratchDatabase.MIGRATIONS).writeTo(out);
            }
            try (Connection connection = UnpooledConnection.open(to, "restore", UnpooledConnection.NO_TIME_LIMIT)) {
                new SqlDumpReader(file).restoreInto(connection);
            }
        }

        private Copier() {}
    }
}
