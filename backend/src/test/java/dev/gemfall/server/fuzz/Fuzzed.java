package dev.gemfall.server.fuzz;

import com.code_intelligence.jazzer.api.BugDetectors;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;

/** What Jazzer calls, in the JVM that {@link Fuzz} starts for one target. */
public final class Fuzzed {
    private static Target target;
    private static TestServer server;

    private Fuzzed() {}

    /** Loading and instrumenting classes is slow, so the corpus runs once before any clock does. */
    public static void fuzzerInitialize(String[] name) throws Exception {
        target = Target.named(name[0], Fuzzed::startServer);
        for (Path file : Target.inputs(name[0])) {
            target.take(Files.readAllBytes(file));
        }
    }

    public static void fuzzerTestOneInput(byte[] input) throws Exception {
        target.take(input);
    }

    public static void fuzzerTearDown() throws IOException {
        if (server != null) {
            server.close();
        }
    }

    /** Jazzer stops any connection as a finding. The server and its database need those on loopback. */
    private static TestServer startServer() {
        BugDetectors.allowNetworkConnections(
                (host, port) -> Set.of("127.0.0.1", "localhost").contains(host));
        try {
            server = new TestServer();
            return server;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
