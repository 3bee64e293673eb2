package dev.gemfall.server.core.database.postgres;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/**
 * The kind of machine, as far as PostgreSQL's binaries depend on it.
 *
 * @param system as in the system property {@code os.name}
 * @param architecture as in {@code os.arch}
 * @param musl whether the C library is musl, as on Alpine Linux, which cannot run binaries that were built for glibc
 */
public record MachinePlatform(String system, String architecture, boolean musl) {
    private static final String X86_64 = "x86_64";
    private static final String ARM_64 = "arm_64";

    public static MachinePlatform current() throws IOException {
        Path loadedLibraries = Path.of("/proc/self/maps");
        boolean musl = Files.isReadable(loadedLibraries)
                && Files.readString(loadedLibraries, StandardCharsets.ISO_8859_1)
                        .contains("/ld-musl-");
        return new MachinePlatform(System.getProperty("os.name"), System.getProperty("os.arch"), musl);
    }

    boolean isWindows() {
        return system.startsWith("Windows");
    }

    boolean isLinux() {
        return system.equals("Linux");
    }

    /** The names of the archives whose binaries run here, best first. Windows and macOS on Arm emulate x86-64. */
    List<String> archives() {
        String processor = switch (architecture) {
            case "amd64" -> X86_64;
            case "aarch64" -> ARM_64;
            default -> architecture;
        };
        return processor.equals(ARM_64) && (isWindows() || isMac())
                ? List.of(archive(ARM_64), archive(X86_64))
                : List.of(archive(processor));
    }

    @Override
    public String toString() {
        return system + (musl ? " with musl (Alpine)" : "") + " on " + architecture;
    }

    private boolean isMac() {
        return system.startsWith("Mac");
    }

    private String archive(String processor) {
        String family = isWindows() ? "windows" : isMac() ? "darwin" : system.toLowerCase(Locale.ROOT);
        return "postgres-" + family + "-" + processor + (musl ? "-alpine_linux" : "") + ".txz";
    }
}
