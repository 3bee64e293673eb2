package dev.gemfall.server.core.backup;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class BackupRoutesTest {
    private final TestServer server;
    private final Path folder;

    BackupRoutesTest(TestServer server) {
        this.server = server;
        folder = server.dataDirectory().resolve("backups");
    }

    @Test
    void anAdminMakesOneAndSeesItsAge() throws IOException {
        Answer made = backUp();
        String name = made.ok().get("name").asString();
        server.passTime(Duration.ofHours(1));

        JsonNode latest = server.admin().get("admin/backups").ok().at("/items/0");
        assertThat(made.status()).isEqualTo(201);
        assertThat(latest.get("name").asString()).isEqualTo(name);
        assertThat(latest.get("kind").asString()).isEqualTo("manual");
        assertThat(latest.get("bytes").asLong()).isEqualTo(Files.size(folder.resolve(name)));
        assertThat(Duration.ofSeconds(latest.get("ageSeconds").asLong()).toHours())
                .isOne();
        assertThat(server.admin().get("/actuator/prometheus").response().body())
                .containsPattern("\ngemfall_backup_age_seconds \\d{4}\\.0\n");
        assertThat(server.admin()
                        .get("admin/audit?action=backup.create")
                        .ok()
                        .at("/items/0/subject")
                        .asString())
                .isEqualTo(name);
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs POSIX permissions")
    void onlyItsOwnerCanReadIt() throws IOException {
        Path file = folder.resolve(backUp().ok().get("name").asString());

        assertThat(Files.getPosixFilePermissions(folder)).isEqualTo(PosixFilePermissions.fromString("rwx------"));
        assertThat(Files.getPosixFilePermissions(file)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void aFailureNamesItsCause() throws IOException {
        FileSystemUtils.deleteRecursively(folder);
        Files.createFile(folder);
        try {
            assertThat(backUp().problem(503, "backup_failed").get("detail").asString())
                    .contains("cannot write " + folder);
        } finally {
            Files.delete(folder);
        }
    }

    private Answer backUp() {
        return server.admin().postRaw("admin/backups", "");
    }
}
