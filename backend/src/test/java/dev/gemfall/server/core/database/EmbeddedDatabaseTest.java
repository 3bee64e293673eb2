package dev.gemfall.server.core.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.server.testing.UnpackedPostgres;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.DriverManager;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** A database as a first start makes it, which the test server's is not. */
class EmbeddedDatabaseTest {
    @TempDir
    static Path data;

    private static EmbeddedDatabase database;
    private static JdbcClient sql;

    @BeforeAll
    static void start() throws IOException, InterruptedException {
        UnpackedPostgres.copyInto(data);
        DataDirectory directory = new DataDirectory(data.toString());
        database = new EmbeddedDatabase(directory, new DiskSpace(directory));
        sql = JdbcClient.create(
                new DriverManagerDataSource(database.getJdbcUrl(), database.getUsername(), database.getPassword()));
    }

    @AfterAll
    static void stop() throws IOException {
        database.close();
    }

    @ParameterizedTest
    @CsvSource({
        "fsync, on",
        "synchronous_commit, on",
        "full_page_writes, on",
        "listen_addresses, 127.0.0.1",
        "unix_socket_directories, ''"
    })
    void itIsDurableAndListensOnLoopbackOnly(String setting, String value) {
        assertThat(sql.sql("SELECT current_setting(?)")
                        .param(setting)
                        .query(String.class)
                        .single())
                .isEqualTo(value);
    }

    @Test
    void itLetsNobodyInWithoutThePassword() {
        assertThat(sql.sql("SELECT auth_method FROM pg_hba_file_rules")
                        .query(String.class)
                        .list())
                .containsOnly("scram-sha-256");
        assertThatThrownBy(() -> DriverManager.getConnection(database.getJdbcUrl(), "postgres", "postgres")
                        .close())
                .hasMessageContaining("password authentication failed");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs POSIX permissions")
    void itsFilesAreItsOwnersAlone() throws IOException {
        Path home = data.resolve("postgres");

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home)))
                .isEqualTo("rwx------");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home.resolve("password"))))
                .isEqualTo("rw-------");
        assertThat(home.resolve("bin")).isDirectoryRecursivelyContaining("glob:**/bin/postgres");
    }
}
