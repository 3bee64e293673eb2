package dev.gemfall.benchmarks.server;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.SynchronizedHistogram;

/** What the server's bots gain from idle cores, and what an order for levels costs the players. */
public final class BotsBenchmark {
    private static final int ROUNDS = 3;
    private static final Duration ROUND = Duration.ofSeconds(2);
    private static final Duration WARM_UP = Duration.ofSeconds(20);

    /** For the bots to notice that the players have come or gone. */
    private static final Duration SETTLING = Duration.ofSeconds(1);

    private static final int PLAYERS = 50;
    private static final String RATING = """
            {"games": 2000, "level": {"gems": "0-5", "moves": 25, "bonuses": true, "collect": "0:50, 1:50"}}""";
    private static final String ORDER = """
            {"count": 100, "winRate": 0.6, "things": ["box", "cherry"], "seed": 1}""";

    private BotsBenchmark() {}

    public static void main(String[] arguments) throws Exception {
        try (PackagedServer server = new PackagedServer();
                HttpConnection api = new HttpConnection(server.address())) {
            String admin = api.signInAsAdmin();
            try (PackagedServer narrow = new PackagedServer(Map.of("GEMFALL_BOTS_CORES", "1"));
                    HttpConnection narrowApi = new HttpConnection(narrow.address())) {
                String narrowAdmin = narrowApi.signInAsAdmin();
                compareRatings(
                        () -> narrowApi
                                .post(narrowAdmin, "admin/ratings", RATING)
                                .join(),
                        () -> api.post(admin, "admin/ratings", RATING).join());
            }
            server.makeFirstLevelEndless();
            Random random = new Random(1);
            List<SoloPlayer> players = Stream.generate(
                            () -> new SoloPlayer(server.address(), api, PackagedServer.FIRST_LEVEL, random))
                    .limit(PLAYERS)
                    .toList();
            new LoadGenerator(players).warmUp(WARM_UP);
            for (int perSecond : List.of(50, 500)) {
                compareMoves(players, perSecond, api, admin);
            }
        }
    }

    /** The best time of each, since the first few ratings wait for the compiler. */
    private static void compareRatings(Supplier<String> onOne, Supplier<String> onAll) {
        double one = Double.MAX_VALUE;
        double all = Double.MAX_VALUE;
        for (int round = 0; round < 2 * ROUNDS; round++) {
            long start = System.nanoTime();
            String first = onOne.get();
            long between = System.nanoTime();
            if (!onAll.get().equals(first)) {
                throw new IllegalStateException("The ratings differ");
            }
            all = Math.min(all, (System.nanoTime() - between) / 1e9);
            one = Math.min(one, (between - start) / 1e9);
        }
        System.out.printf("A rating: %.2f s on one core, %.2f s on all; ratio %.2f%n", one, all, one / all);
    }

    private static void compareMoves(List<SoloPlayer> players, int perSecond, HttpConnection api, String admin) {
        Histogram alone = new Histogram(3);
        Histogram beside = new Histogram(3);
        for (int round = 0; round < ROUNDS; round++) {
            alone.add(moves(players, perSecond, ROUND));
            String job =
                    "admin/generations/" + HttpConnection.field("id", api.startJob(admin, "admin/generations", ORDER));
            moves(players, perSecond, SETTLING);
            beside.add(moves(players, perSecond, ROUND));
            if (!HttpConnection.field("status", api.delete(admin, job)).equals("cancelled")) {
                throw new IllegalStateException("The order did not last as long as the moves");
            }
            moves(players, perSecond, SETTLING);
        }
        System.out.printf(
                "%d moves a second: alone %s; beside an order %s%n", perSecond, summary(alone), summary(beside));
    }

    /** In microseconds. */
    private static Histogram moves(List<SoloPlayer> players, int perSecond, Duration length) {
        Histogram micros = new SynchronizedHistogram(3);
        CompletableFuture<?>[] latest = new CompletableFuture<?>[players.size()];
        Arrays.fill(latest, CompletableFuture.completedFuture(true));
        long start = System.nanoTime();
        for (int move = 0; move < perSecond * length.toSeconds(); move++) {
            LockSupport.parkNanos(start + move * 1_000_000_000L / perSecond - System.nanoTime());
            int seat = move % players.size();
            long asked = System.nanoTime();
            latest[seat].join();
            latest[seat] =
                    players.get(seat).ask().thenRun(() -> micros.recordValue((System.nanoTime() - asked) / 1000));
        }
        CompletableFuture.allOf(latest).join();
        return micros;
    }

    private static String summary(Histogram micros) {
        return "median %.1f ms, 99th percentile %.1f ms"
                .formatted(micros.getValueAtPercentile(50) / 1e3, micros.getValueAtPercentile(99) / 1e3);
    }
}
