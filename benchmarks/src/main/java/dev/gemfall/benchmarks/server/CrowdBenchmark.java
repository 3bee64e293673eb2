package dev.gemfall.benchmarks.server;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;

/** The server's memory with ever more players connected, each in a game of their own, every other one in the pool. */
public final class CrowdBenchmark {
    private static final List<Integer> CROWDS = List.of(1000, 10_000);
    private static final int INPUTS_EACH = 20;
    private static final int AT_ONCE = 100;
    private static final String POOL_LEVEL = "pool-first-splash";

    private CrowdBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        try (PackagedServer server = new PackagedServer()) {
            server.makeFirstLevelEndless();
            report(server, "none played");
            Random random = new Random(1);
            List<SoloPlayer> crowd = new ArrayList<>();
            for (int size : CROWDS) {
                int before = crowd.size();
                try (HttpConnection api = new HttpConnection(server.address())) {
                    while (crowd.size() < size) {
                        crowd.add(new SoloPlayer(
                                server.address(),
                                api,
                                crowd.size() % 2 == 0 ? PackagedServer.FIRST_LEVEL : POOL_LEVEL,
                                random));
                    }
                }
                // The pool's clock may not run ahead of the server's.
                server.execute("UPDATE game SET started_at = started_at - interval '1 minute'");
                play(crowd.subList(before, size), 1);
                long start = System.nanoTime();
                play(crowd, INPUTS_EACH);
                report(
                        server,
                        "%,.0f inputs a second".formatted(size * INPUTS_EACH * 1e9 / (System.nanoTime() - start)));
            }
        }
    }

    private static void play(List<SoloPlayer> crowd, int inputs) {
        for (int input = 0; input < inputs; input++) {
            for (int from = 0; from < crowd.size(); from += AT_ONCE) {
                crowd.subList(from, from + AT_ONCE).stream()
                        .map(SoloPlayer::ask)
                        .toList()
                        .forEach(CompletableFuture::join);
            }
        }
    }

    private static void report(PackagedServer server, String play) throws IOException {
        String pid = Long.toString(server.pid());
        ExternalPrograms.run(
                Map.of(),
                Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
                pid,
                "GC.run");
        long resident = Long.parseLong(
                ExternalPrograms.run(Map.of(), "ps", "-o", "rss=", "-p", pid).strip());
        try (HttpConnection api = new HttpConnection(server.address())) {
            String metrics = api.get(PackagedServer.METRICS_TOKEN, "/actuator/prometheus")
                    .join();
            System.out.printf(
                    "%,.0f sockets: heap %.0f MB after collecting, process %d MB, %s%n",
                    sum(metrics, "gemfall_sockets "),
                    sum(metrics, "jvm_memory_used_bytes{area=\"heap\"") / (1 << 20),
                    resident >> 10,
                    play);
        }
    }

    private static double sum(String metrics, String prefix) {
        return metrics.lines()
                .filter(line -> line.startsWith(prefix))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .sum();
    }
}
