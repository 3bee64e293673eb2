package dev.gemfall.server.testing;

import dev.gemfall.server.core.database.DataDirectory;
import dev.gemfall.server.core.database.postgres.MachinePlatform;
import dev.gemfall.server.core.database.postgres.PostgresBinaries;
import dev.gemfall.server.core.database.postgres.PostgresPrograms;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.springframework.util.FileSystemUtils;

/**
 * PostgreSQL's programs and an empty database, made once for all the tests' servers. Each would spend four seconds on
 * them. {@code OperatingIT} has a server make its own.
 */
public final class UnpackedPostgres {
    private static final Path HOME = Path.of("target/postgres").toAbsolutePath();
    private static final String PASSWORD_FILE = "postgres/password";
    private static final String DATA = "postgres/data";

    private static final String NOT_DURABLE = """
            fsync = off
            full_page_writes = off
            wal_level = minimal
            max_wal_senders = 0
            """;

    private interface Preparation {
        Path prepare() throws IOException;
    }

    private UnpackedPostgres() {}

    /** Puts the programs where a server that starts on this directory would unpack them. */
    public static void copyInto(Path dataDirectory) throws IOException {
        Path programs = alone(UnpackedPostgres::programs);
        Path home = new DataDirectory(dataDirectory.toString()).createDirectory("postgres");
        FileSystemUtils.copyRecursively(programs, home.resolve("bin").resolve(programs.getFileName()));
    }

    /** Adds an empty database that never waits for the disk, and so would not outlast a power cut. */
    public static void copyWithDatabaseInto(Path dataDirectory) throws IOException {
        copyInto(dataDirectory);
        Path original = alone(UnpackedPostgres::emptyDatabase);
        DataDirectory copy = new DataDirectory(dataDirectory.toString());
        FileSystemUtils.copyRecursively(original.resolve(DATA), copy.createDirectory(DATA));
        Files.copy(original.resolve(PASSWORD_FILE), copy.file(PASSWORD_FILE));
    }

    private static Path programs() throws IOException {
        return PostgresBinaries.of(MachinePlatform.current()).unpackedIn(HOME.resolve("bin"));
    }

    /** Gives its data directory. */
    private static Path emptyDatabase() throws IOException {
        Path programs = programs();
        Path finished = HOME.resolve("empty").resolve(programs.getFileName());
        if (!Files.exists(finished)) {
            Path draft = Files.createTempDirectory(Files.createDirectories(finished.getParent()), "draft");
            createDatabase(programs, new DataDirectory(draft.toString()));
            Files.move(draft, finished);
        }
        return finished;
    }

    private static void createDatabase(Path programs, DataDirectory directory) throws IOException {
        directory.secret(PASSWORD_FILE);
        try {
            new PostgresPrograms(MachinePlatform.current(), programs, directory.file("postgres"))
                    .createDatabase(directory.file(PASSWORD_FILE));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IOException(interrupted);
        }
        Files.writeString(directory.file(DATA).resolve("postgresql.auto.conf"), NOT_DURABLE);
    }

    /** The file's lock keeps out the other JVMs, and ends when the file is closed. */
    private static synchronized Path alone(Preparation preparation) throws IOException {
        Path lock = Files.createDirectories(HOME).resolve("lock");
        try (FileChannel file = FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            file.lock();
            return preparation.prepare();
        }
    }
}
