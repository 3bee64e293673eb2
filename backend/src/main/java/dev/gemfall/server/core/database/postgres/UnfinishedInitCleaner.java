package dev.gemfall.server.core.database.postgres;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.springframework.util.FileSystemUtils;

/** A first start that is cut short leaves half a database, which would block every later one. */
public record UnfinishedInitCleaner(Path data) {
    /** Deletes only what PostgreSQL has never run on, since a backup may have been copied over that half. */
    public void begin() throws IOException {
        if (!Files.exists(data)) {
            Files.writeString(unfinished(), "");
        } else if (Files.exists(unfinished()) && !Files.exists(data.resolve("postmaster.opts"))) {
            FileSystemUtils.deleteRecursively(data);
        }
    }

    public void finish() throws IOException {
        Files.deleteIfExists(unfinished());
    }

    private Path unfinished() {
        return data.resolveSibling("first-start");
    }
}
