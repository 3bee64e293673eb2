package dev.gemfall.server.core.database.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnfinishedInitCleanerTest {
    private Path data;

    @BeforeEach
    void cutAFirstStartShort(@TempDir Path home) throws IOException {
        data = home.resolve("data");
        new UnfinishedInitCleaner(data).begin();
        Files.createDirectories(data.resolve("base"));
    }

    @Test
    void halfADatabaseIsClearedAway() throws IOException {
        new UnfinishedInitCleaner(data).begin();

        assertThat(data).doesNotExist();
    }

    @Test
    void aDatabaseCopiedOverThatHalfIsKept() throws IOException {
        Files.createFile(data.resolve("postmaster.opts"));

        new UnfinishedInitCleaner(data).begin();

        assertThat(data.resolve("base")).exists();
    }

    @Test
    void nothingIsClearedAwayOnceAStartHasFinished() throws IOException {
        new UnfinishedInitCleaner(data).finish();

        new UnfinishedInitCleaner(data).begin();

        assertThat(data.resolve("base")).exists();
    }
}
