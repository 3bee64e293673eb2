package dev.gemfall.server.core.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.DriverManager;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@ExtendWith(TestServer.Extension.class)
class EmbeddedDatabaseTest {
    private final TestServer server;

    EmbeddedDatabaseTest(TestServer server) {
        this.server = server;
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
        assertThat(server.sql()
                        .sql("SELECT current_setting(?)")
                        .param(setting)
                        .query(String.class)
                        .single())
                .isEqualTo(value);
    }

    @Test
    void itLetsNobodyInWithoutThePassword() {
        assertThat(server.sql()
                        .sql("SELECT auth_method FROM pg_hba_file_rules")
                        .query(String.class)
                        .list())
                .containsOnly("scram-sha-256");
        assertThatThrownBy(() -> DriverManager.getConnection(
                                server.bean(EmbeddedDatabase.class).getJdbcUrl(), "postgres", "postgres")
                        .close())
                .hasMessageContaining("password authentication failed");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs POSIX permissions")
    void itsFilesAreItsOwnersAlone() throws IOException {
        Path home = server.dataDirectory().resolve("postgres");

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home)))
                .isEqualTo("rwx------");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home.resolve("password"))))
                .isEqualTo("rw-------");
        assertThat(home.resolve("bin")).isDirectoryRecursivelyContaining("glob:**/bin/postgres");
    }
}
