package dev.gemfall.server.core.database;

import io.micrometer.core.instrument.Tags;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.springframework.boot.micrometer.metrics.system.DiskSpaceMetricsBinder;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;
import org.springframework.util.unit.DataSize;

/** Measures disks, and reports that of the data directory as metrics. */
@Component
public class DiskSpace {
    private final Path dataDirectory;

    public DiskSpace(DataDirectory dataDirectory) {
        this.dataDirectory = dataDirectory.file("");
    }

    /** What this user can still write at a path, which need not exist yet. A disk that gives no size is never full. */
    public DataSize freeAt(Path path) {
        File onDisk = nearestExisting(path);
        return DataSize.ofBytes(onDisk.getTotalSpace() == 0 ? Long.MAX_VALUE : onDisk.getUsableSpace());
    }

    /** Spring Boot's own would measure the working directory. The embedded database, if any, makes the directory first. */
    @Bean
    DiskSpaceMetricsBinder diskSpaceMetrics(Optional<EmbeddedDatabase> startedFirst) {
        return new DiskSpaceMetricsBinder(List.of(nearestExisting(dataDirectory)), Tags.empty());
    }

    private static File nearestExisting(Path path) {
        Path parent = path.getParent();
        return parent == null || Files.exists(path) ? path.toFile() : nearestExisting(parent);
    }
}
