package dev.gemfall.server.core.process;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.zip.GZIPInputStream;

/**
 * Loads and verifies classes in the background, in the order in which a start needs them. Spring starts on one thread,
 * which would otherwise spend half of its time on that. No class is initialized, so none of its code runs.
 */
public final class ClassPreloader {
    /** More than there are cores is faster, since these compete with the threads of the optimizing compiler. */
    private static final int THREADS = 8;

    private ClassPreloader() {}

    public static void start() throws IOException {
        ExecutorService threads = Executors.newFixedThreadPool(THREADS, DaemonThreads.named("class-preloader-"));
        classNames().forEach(name -> threads.execute(() -> load(name)));
        threads.shutdown();
    }

    /** docs/operators/server-speed.md says how to renew the list. */
    static List<String> classNames() throws IOException {
        try (InputStream list =
                new GZIPInputStream(ClassPreloader.class.getResourceAsStream("/startup-classes.txt.gz"))) {
            return new String(list.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .toList();
        }
    }

    /** False for a class that no longer exists, or that cannot be linked without an optional library. */
    static boolean load(String name) {
        try {
            // Reflection links the class, which verifies its bytecode.
            var unused = Class.forName(name, false, ClassPreloader.class.getClassLoader())
                    .getConstructors();
            return true;
        } catch (ClassNotFoundException | LinkageError unavailable) {
            return false;
        }
    }
}
