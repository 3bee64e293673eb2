package dev.gemfall.benchmarks.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The part of {@link GrowthBenchmark} that times ranked moves with no events and with twenty, a gift, and a cup's end. */
public final class EventsBenchmark {
    private static final int LEVELS_A_PLAYER = 50;
    private static final int WARM_UP_ROUNDS = 20;
    private static final int ROUNDS = 20;
    private static final int ENTRANTS = 100_000;
    private static final int GROUP_SIZE = 50;

    private final PackagedServer server;
    private final HttpConnection api;
    private final String admin;
    private final List<String> levels;

    private EventsBenchmark(PackagedServer server) {
        this.server = server;
        api = new HttpConnection(server.address());
        admin = api.signInAsAdmin();
        levels = read(api.get(admin, "levels?limit=" + LEVELS_A_PLAYER))
                .get("items")
                .valueStream()
                .map(level -> level.get("id").asString())
                .toList();
    }

    /** In milliseconds. */
    private record Times(List<Double> wins, List<Double> otherMoves) {
        Times() {
            this(new ArrayList<>(), new ArrayList<>());
        }
    }

    public static void main(String[] arguments) throws Exception {
        try (PackagedServer server = new PackagedServer()) {
            server.execute("""
                    WITH short AS (
                        INSERT INTO level_revision (level_id, document, created_at)
                        SELECT id, '{"gems": "0-4", "bonuses": true, "moves": 20, "collect": "0:10"}', now() FROM level WHERE mode = 'match'
                        RETURNING id, level_id)
                    UPDATE level SET revision_id = short.id FROM short WHERE level.id = level_id;
                    INSERT INTO level_difficulty SELECT revision_id, 1 FROM level WHERE mode = 'match'""");
            EventsBenchmark benchmark = new EventsBenchmark(server);
            benchmark.compareEvents();
            server.execute(
                    Files.readString(Path.of("src/main/resources/cup.sql")).formatted(ENTRANTS));
            server.execute("VACUUM ANALYZE");
            server.execute("CHECKPOINT");
            benchmark.sendGift();
            benchmark.settleCup();
        }
    }

    private void compareEvents() {
        Times without = new Times();
        Times with = new Times();
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            api.put(admin, "admin/settings/events", "{\"events\": []}").join();
            playAsNewcomer(round < 0 ? new Times() : without);
            api.put(admin, "admin/settings/events", "{\"events\": " + twentyEvents() + "}")
                    .join();
            playAsNewcomer(round < 0 ? new Times() : with);
        }
        print("A winning move, with no events and with 20", without.wins(), with.wins());
        print("Another move, with no events and with 20", without.otherMoves(), with.otherMoves());
    }

    private void sendGift() {
        long start = System.nanoTime();
        api.post(admin, "admin/gifts", "{\"text\": \"Sorry\", \"contents\": {\"coins\": 5}}")
                .join();
        System.out.printf("A gift to a million players: %.1f ms%n", millisSince(start));
    }

    /** One player of each group looks into their inbox, one after another without a pause. */
    private void settleCup() throws IOException, SQLException {
        Times before = new Times();
        IntStream.range(0, 3).forEach(player -> playAsNewcomer(before));
        long start = System.nanoTime();
        CompletableFuture<Double> settling = CompletableFuture.supplyAsync(() -> {
            try (HttpConnection looking = new HttpConnection(server.address())) {
                for (int player = 1; player <= ENTRANTS; player += GROUP_SIZE) {
                    looking.get(Integer.toString(player), "me/inbox").join();
                }
            }
            return millisSince(start);
        });
        Times during = new Times();
        while (!settling.isDone()) {
            playAsNewcomer(during);
        }
        server.execute(
                "DO $$ BEGIN ASSERT (SELECT count(*) FROM message WHERE event = 'Over') = " + ENTRANTS + "; END $$");
        System.out.printf("The cups of %d players were settled in %.1f s%n", ENTRANTS, settling.join() / 1000);
        print("A winning move, before and meanwhile", before.wins(), during.wins());
        print("Another move, before and meanwhile", before.otherMoves(), during.otherMoves());
    }

    private void playAsNewcomer(Times times) {
        String player = api.newGuest();
        for (String level : levels) {
            String status = "lost";
            while (!status.equals("won")) {
                status = play(player, level, times);
            }
        }
    }

    /** Gives how the game has ended. */
    private String play(String player, String level, Times times) {
        String game = "games/"
                + HttpConnection.field(
                        "id", api.post(player, "games", "{\"level\": \"" + level + "\", \"ranked\": true}"));
        String status = "playing";
        for (int move = 0; status.equals("playing"); move++) {
            String batch = "{\"events\": false, \"sequence\": %d, \"inputs\": [%s]}"
                    .formatted(move, read(api.get(player, game + "/hint")).get("input"));
            long start = System.nanoTime();
            String answer = api.post(player, game + "/inputs", batch).join();
            double millis = millisSince(start);
            status = JsonMapper.shared().readTree(answer).at("/state/status").asString();
            (status.equals("won") ? times.wins() : times.otherMoves()).add(millis);
        }
        return status;
    }

    /** Twelve quests that every win advances, four cups and four sales. */
    private static List<String> twentyEvents() {
        List<String> terms = new ArrayList<>();
        for (int quest = 1; quest <= 12; quest++) {
            int first = quest % 2 == 0 ? quest : 60 * quest;
            terms.add("""
                    "kind": "quest", "counts": "%s", "milestones": %s""".formatted(
                            quest % 2 == 0 ? "wins" : "gems",
                            IntStream.of(first, 3 * first, 9 * first)
                                    .mapToObj("{\"at\": %d, \"contents\": {\"coins\": 5}}"::formatted)
                                    .toList()));
        }
        for (String item : List.of("hammer", "vacuum", "roller", "dice")) {
            terms.add("\"kind\": \"cup\", \"prizes\": [{\"upTo\": 3, \"contents\": {\"" + item + "\": 1}}]");
            terms.add("\"kind\": \"sale\", \"prices\": {\"" + item + "\": 50}");
        }
        return IntStream.range(0, terms.size())
                .mapToObj(index -> """
                        {"id": "event-%d", "name": "Event", "from": "2020-01-01T00:00Z", "until": "9000-01-01T00:00Z", %s}""".formatted(index, terms.get(index)))
                .toList();
    }

    private static JsonNode read(CompletableFuture<String> answer) {
        return JsonMapper.shared().readTree(answer.join());
    }

    private static double millisSince(long start) {
        return (System.nanoTime() - start) / 1e6;
    }

    private static void print(String what, List<Double> first, List<Double> second) {
        System.out.printf(
                "%s: medians %.2f and %.2f ms, ratio %.2f; 99th percentiles %.1f and %.1f ms%n",
                what,
                percentile(first, 50),
                percentile(second, 50),
                percentile(second, 50) / percentile(first, 50),
                percentile(first, 99),
                percentile(second, 99));
    }

    private static double percentile(List<Double> samples, int percent) {
        return samples.stream().sorted().toList().get(samples.size() * percent / 100);
    }
}
