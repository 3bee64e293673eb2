package dev.gemfall.benchmarks.server;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Times a first and a second start of this jar, in turns with the jar that the first argument names. */
public final class StartBenchmark {
    private static final int ROUNDS = 3;

    private StartBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        for (int round = 0; round < ROUNDS; round++) {
            for (String jar : List.of(arguments[0], PackagedServer.JAR)) {
                Path data = Files.createTempDirectory("gemfall-benchmark");
                timeStart("first", jar, data).stop();
                timeStart("second", jar, data).close();
            }
        }
    }

    private static PackagedServer timeStart(String which, String jar, Path data) throws IOException {
        long began = System.nanoTime();
        PackagedServer server = new PackagedServer(jar, data, Map.of());
        double ready = (awaitSuccess(server, "GET", "/actuator/health/readiness") - began) / 1e9;
        double signedUp = (awaitSuccess(server, "POST", "/api/v1/auth/guest") - began) / 1e9;
        System.out.printf("%s, %s start: ready after %.2f s, a guest after %.2f s%n", jar, which, ready, signedUp);
        return server;
    }

    /** Repeats the request while the server is unavailable, and gives the time of its success in nanoseconds. */
    private static long awaitSuccess(PackagedServer server, String method, String route) throws IOException {
        HttpURLConnection request;
        do {
            request =
                    (HttpURLConnection) server.address().resolve(route).toURL().openConnection();
            request.setRequestMethod(method);
        } while (request.getResponseCode() == HttpURLConnection.HTTP_UNAVAILABLE);
        request.getInputStream().close();
        return System.nanoTime();
    }
}
