package dev.gemfall.server.testing;

import dev.gemfall.server.core.database.DataDirectory;
import dev.gemfall.server.core.database.DiskSpace;
import java.nio.file.Path;
import org.springframework.util.unit.DataSize;

/** Reports as much free space as the test says. */
public final class FakeDisk extends DiskSpace {
    public static final long PLENTY = 10_000;

    private volatile long freeMegabytes = PLENTY;

    public FakeDisk(DataDirectory dataDirectory) {
        super(dataDirectory);
    }

    public void setFreeMegabytes(long megabytes) {
        freeMegabytes = megabytes;
    }

    @Override
    public DataSize freeAt(Path path) {
        return DataSize.ofMegabytes(freeMegabytes);
    }
}
