package dev.gemfall.server.core.database.postgres;

import java.io.File;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Runs {@code initdb} and {@code pg_ctl} on the data in {@code home}. Their output, and the server's, goes to the log. */
public record PostgresPrograms(MachinePlatform platform, Path binaries, Path home) {
    public static final String USER = "postgres";
    static final String LOG_FILE = "postgres.log";

    /** Long enough to recover from a crash on a slow disk. A server that gives up is noticed at once. */
    private static final int SECONDS_TO_START = 90;

    /** Stopping writes out all that has changed since the last checkpoint. */
    private static final int SECONDS_TO_STOP = 30;

    private static final String SERVER_OPTIONS =
            "-c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=300 -c timezone=UTC";

    /** A program has ended with an error. */
    static final class Failure extends IOException {
        final int exitCode;

        Failure(String program, int exitCode) {
            super(program + " ended with code " + exitCode);
            this.exitCode = exitCode;
        }
    }

    public void createDatabase(Path passwordFile) throws IOException, InterruptedException {
        run(
                "initdb",
                "--username=" + USER,
                "--auth=scram-sha-256",
                "--pwfile=" + passwordFile,
                "--encoding=UTF8",
                "--locale=C");
    }

    /** Returns once the server takes connections. */
    public void start(int port) throws IOException, InterruptedException {
        run("pg_ctl", "--wait", "--timeout=" + SECONDS_TO_START, "-o", "-p " + port + " " + SERVER_OPTIONS, "start");
    }

    public void stop() throws IOException, InterruptedException {
        run("pg_ctl", "--wait", "--timeout=" + SECONDS_TO_STOP, "--mode=fast", "stop");
    }

    ProcessBuilder command(String program, String... arguments) {
        List<String> command = new ArrayList<>();
        if (platform.isLinux() && System.getProperty("user.name").equals("root")) {
            // PostgreSQL refuses to run as root. In a user namespace of its own it is nobody.
            command.addAll(List.of("unshare", "-U"));
        }
        Path file = binaries.resolve("bin").resolve(platform.isWindows() ? program + ".exe" : program);
        command.addAll(List.of(file.toString(), "-D", home.resolve("data").toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command);
        if (platform.isWindows()) {
            offerJavasLibraries(builder.environment());
        }
        return builder;
    }

    /** The binaries need the Visual C++ runtime. Windows may lack it, but Java comes with a copy. */
    static void offerJavasLibraries(Map<String, String> environment) {
        // Windows usually spells it Path, and this map would take PATH for another variable.
        String name = environment.keySet().stream()
                .filter("PATH"::equalsIgnoreCase)
                .findFirst()
                .orElse("PATH");
        Path libraries = Path.of(System.getProperty("java.home"), "bin");
        environment.merge(name, libraries.toString(), (path, added) -> path + File.pathSeparator + added);
    }

    private void run(String program, String... arguments) throws IOException, InterruptedException {
        int exitCode = command(program, arguments)
                .redirectErrorStream(true)
                .redirectOutput(Redirect.appendTo(home.resolve(LOG_FILE).toFile()))
                .start()
                .waitFor();
        if (exitCode != 0) {
            throw new Failure(program, exitCode);
        }
    }
}
