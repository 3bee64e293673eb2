package dev.gemfall.benchmarks.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/** Times requests on two servers in turn, the second with ten times the players and a veteran of ten times the games. */
public final class GrowthBenchmark {
    private static final int PLAYERS = 20_000;
    private static final int GAMES = 1000;
    private static final int WARM_UP = 300;
    private static final int SAMPLES = 200;
    private static final String VETERAN = "1";
    private static final Map<String, String> NO_LIVES = Map.of("GEMFALL_LIVES_ENABLED", "false");

    private GrowthBenchmark() {}

    private record Site(HttpLine api, String admin) {
        Site(HttpLine api) {
            this(api, api.signInAsAdmin());
        }
    }

    public static void main(String[] arguments) throws Exception {
        try (PackagedServer usual = new PackagedServer(NO_LIVES);
                PackagedServer grown = new PackagedServer(NO_LIVES)) {
            fill(usual, 1);
            fill(grown, 10);
            List<Site> sites =
                    List.of(new Site(new HttpLine(usual.address())), new Site(new HttpLine(grown.address())));
            for (String route :
                    List.of("me", "me/games", "me/ledger", "levels", "leaderboards/first-sprouts/around-me")) {
                compare(sites, route, 1, site -> site.api().get(VETERAN, route));
            }
            compare(
                    sites,
                    "start a game",
                    1,
                    site -> site.api().post(VETERAN, "games", "{\"level\": \"first-sprouts\"}"));
            compare(
                    sites,
                    "buy",
                    1,
                    site -> site.api().post(VETERAN, "purchases", "{\"item\": \"hammer\", \"expectedPrice\": 150}"));
            compare(sites, "sign up", 1, site -> site.api().post("", "auth/guest", ""));
            compare(sites, "admin/players", 1, site -> site.api().get(site.admin(), "admin/players"));
            for (String route : List.of("admin/players?q=nobody", "admin/statistics")) {
                compare(sites, route, 20, site -> site.api().get(site.admin(), route));
            }
            compare(sites, "me/export", 20, site -> site.api().get(VETERAN, "me/export"));
        }
    }

    private static void fill(PackagedServer server, int times) throws IOException, SQLException {
        server.execute(
                Files.readString(Path.of("src/main/resources/years.sql")).formatted(PLAYERS * times, GAMES * times));
        server.execute("VACUUM ANALYZE");
    }

    /** A slow request is made {@code fewer} times less often. */
    private static void compare(
            List<Site> sites, String what, int fewer, Function<Site, CompletableFuture<?>> request) {
        double[][] millis = new double[sites.size()][SAMPLES / fewer];
        for (int sample = -WARM_UP / fewer; sample < SAMPLES / fewer; sample++) {
            for (int site = 0; site < sites.size(); site++) {
                long start = System.nanoTime();
                request.apply(sites.get(site)).join();
                millis[site][Math.max(0, sample)] = (System.nanoTime() - start) / 1e6;
            }
        }
        double usual = median(millis[0]);
        double grown = median(millis[1]);
        System.out.printf("%s: median %.1f ms, at ten times %.1f ms, ratio %.1f%n", what, usual, grown, grown / usual);
    }

    private static double median(double[] samples) {
        Arrays.sort(samples);
        return samples[samples.length / 2];
    }
}
