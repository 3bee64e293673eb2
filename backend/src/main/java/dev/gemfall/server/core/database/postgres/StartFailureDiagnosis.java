package dev.gemfall.server.core.database.postgres;

import dev.gemfall.server.core.process.StartupFailure;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import org.springframework.util.unit.DataSize;

/** Finds the likeliest reason why the embedded PostgreSQL in {@code home} did not start, and the way out. */
public record StartFailureDiagnosis(MachinePlatform platform, String home, DataSize freeSpace) {
    /** Windows ends a program with these if a DLL is missing, or is for another processor. */
    private static final Set<Integer> NO_USABLE_DLL = Set.of(0xC0000135, 0xC000007B);

    /** How Java reports ERROR_EXE_MACHINE_TYPE_MISMATCH. */
    private static final String NOT_FOR_THIS_PROCESSOR = "CreateProcess error=216,";

    /** A failed step deletes what it wrote, so a disk that was full may have this much room again. */
    private static final DataSize LARGEST_STEP = DataSize.ofMegabytes(150);

    public StartupFailure explain(IOException failure) {
        if (platform.isWindows()
                && failure instanceof PostgresPrograms.Failure program
                && NO_USABLE_DLL.contains(program.exitCode)) {
            return new StartupFailure(
                    "The embedded PostgreSQL needs VCRUNTIME140.dll, which this Windows lacks.",
                    "Install the Microsoft Visual C++ Redistributable for x64.",
                    failure);
        }
        if (platform.isWindows() && failure.toString().contains(NOT_FOR_THIS_PROCESSOR)) {
            return new StartupFailure(
                    "The embedded PostgreSQL is built for x86-64, which this Windows cannot run.",
                    "Use Windows 11, which can on Arm too, or name a PostgreSQL of your own with spring.datasource.url.",
                    failure);
        }
        if (platform.isWindows() && !StandardCharsets.US_ASCII.newEncoder().canEncode(home)) {
            return new StartupFailure(
                    "On Windows, PostgreSQL fails in a folder whose path has letters outside ASCII, as " + home
                            + " has.",
                    "Name a folder such as C:\\gemfall with the variable GEMFALL_DATADIR.",
                    failure);
        }
        String log = home + File.separator + PostgresPrograms.LOG_FILE;
        if (freeSpace.compareTo(LARGEST_STEP) < 0) {
            return new StartupFailure(
                    "The embedded PostgreSQL did not start, and the disk of %s is nearly full, with %d MB free."
                            .formatted(home, freeSpace.toMegabytes()),
                    "Make room there. If that does not help, read " + log + ".",
                    failure);
        }
        return new StartupFailure(
                "The embedded PostgreSQL did not start: " + failure.getMessage() + ".",
                "Read " + log + ". If Gemfall runs as root, run it as another user.",
                failure);
    }
}
