package dev.gemfall.server.core.database;

import dev.gemfall.server.core.process.StartupFailure;
import java.io.IOException;
import java.nio.file.AccessMode;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import org.springframework.boot.context.properties.ConfigurationProperties;

/** The directory of the setting {@code gemfall.data-dir}. What is made in it, only its owner can read. */
@ConfigurationProperties("gemfall")
public final class DataDirectory {
    public static final String BACKUPS = "backups";

    private final Path root;

    // Not bound as a Path, which Spring would look for on the class path first.
    public DataDirectory(String dataDir) {
        root = Path.of(dataDir).toAbsolutePath().normalize();
    }

    public Path file(String name) {
        return root.resolve(name);
    }

    public Path createDirectory(String name) throws IOException {
        return Files.createDirectories(file(name), permissions("rwx------"));
    }

    /** Replaces any file of that name. */
    public Path createEmptyFile(String name) throws IOException {
        Files.deleteIfExists(file(name));
        return Files.createFile(file(name), permissions("rw-------"));
    }

    /** Makes a directory that the server cannot start without, and gives its real path. */
    Path requireDirectory(String name) throws IOException {
        try {
            Path directory = createDirectory(name);
            directory.getFileSystem().provider().checkAccess(directory, AccessMode.WRITE);
            return directory.toRealPath();
        } catch (FileSystemException refused) {
            throw new StartupFailure(
                    "The user " + System.getProperty("user.name") + " cannot write in " + file(name)
                            + (refused.getReason() == null ? "." : ": " + refused.getReason() + "."),
                    "Give them the directory " + root + ", or name another with --gemfall.data-dir.",
                    refused);
        }
    }

    /** The secret in a file, which is generated if the file is missing. */
    public String secret(String name) throws IOException {
        Path file = file(name);
        if (!Files.exists(file)) {
            Path parent = Files.createDirectories(Objects.requireNonNull(file.getParent()), permissions("rwx------"));
            Path draft = Files.createTempFile(parent, "secret", null, permissions("rw-------"));
            Files.writeString(draft, Secrets.generate() + "\n", StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        }
        return Files.readString(file).strip();
    }

    private FileAttribute<?>[] permissions(String mode) {
        return root.getFileSystem().supportedFileAttributeViews().contains("posix")
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))}
                : new FileAttribute<?>[0];
    }
}
