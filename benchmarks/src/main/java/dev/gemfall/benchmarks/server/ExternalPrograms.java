package dev.gemfall.benchmarks.server;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Runs other programs to their end. */
final class ExternalPrograms {
    private ExternalPrograms() {}

    /** Gives what it printed. */
    static String run(Map<String, String> environment, String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().putAll(environment);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(command[0] + " failed: " + output);
        }
        return output;
    }
}
