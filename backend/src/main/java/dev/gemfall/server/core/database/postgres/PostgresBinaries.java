package dev.gemfall.server.core.database.postgres;

import dev.gemfall.server.core.process.StartupFailure;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Objects;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.compressors.xz.XZCompressorInputStream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.util.DigestUtils;
import org.springframework.util.FileSystemUtils;

/** An archive of PostgreSQL's programs, which the jar carries. */
public record PostgresBinaries(Resource archive) {
    public static PostgresBinaries of(MachinePlatform platform) {
        return platform.archives().stream()
                .map(ClassPathResource::new)
                .filter(Resource::exists)
                .findFirst()
                .map(PostgresBinaries::new)
                .orElseThrow(() -> new StartupFailure(
                        "This jar has no PostgreSQL for " + platform + ".",
                        "Name a PostgreSQL of your own with spring.datasource.url, or build the jar on this machine"
                                + " if docs/operators/operating.md lists its platform."));
    }

    /**
     * Gives the directory in {@code parent} that holds the unpacked archive. It gets its name only once every file is on
     * the disk, so an interrupted attempt is never taken for it. Unpacking deletes whatever else is in {@code parent}.
     */
    public Path unpackedIn(Path parent) throws IOException {
        Path directory = parent.resolve(digest());
        if (!Files.isDirectory(directory)) {
            FileSystemUtils.deleteRecursively(parent);
            Path unfinished = Files.createDirectories(parent.resolve("unfinished"));
            try {
                unpackInto(unfinished);
                Files.move(unfinished, directory, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                FileSystemUtils.deleteRecursively(unfinished);
            }
        }
        return directory;
    }

    private String digest() throws IOException {
        try (InputStream bytes = archive.getInputStream()) {
            return DigestUtils.md5DigestAsHex(bytes);
        }
    }

    private void unpackInto(Path directory) throws IOException {
        try (InputStream bytes = new BufferedInputStream(archive.getInputStream());
                TarArchiveInputStream entries = new TarArchiveInputStream(new XZCompressorInputStream(bytes))) {
            for (TarArchiveEntry entry; (entry = entries.getNextEntry()) != null; ) {
                if (!entry.isDirectory()) {
                    unpack(entry, entries, directory);
                }
            }
        }
    }

    private static void unpack(TarArchiveEntry entry, InputStream content, Path directory) throws IOException {
        Path file = entry.resolveIn(directory);
        Files.createDirectories(Objects.requireNonNull(file.getParent()));
        if (entry.isSymbolicLink()) {
            Files.createSymbolicLink(file, Path.of(entry.getLinkName()));
        } else if (entry.isLink()) {
            Files.copy(directory.resolve(entry.getLinkName()), file);
        } else {
            try (FileChannel channel =
                    FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                content.transferTo(Channels.newOutputStream(channel));
                channel.force(true);
            }
        }
        if (file.startsWith(directory.resolve("bin")) && !file.toFile().setExecutable(true)) {
            throw new IOException(file + " cannot be made executable");
        }
    }
}
