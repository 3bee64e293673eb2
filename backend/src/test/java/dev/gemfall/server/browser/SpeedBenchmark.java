package dev.gemfall.server.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.options.BoundingBox;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Prints the client's figures for docs/contributors/client-speed.md. Its name keeps it out of {@code mvn verify}. */
@BrowserTest
@TestMethodOrder(MethodOrderer.MethodName.class)
class SpeedBenchmark {
    private static final String PLAIN_ROW = "'. . . . . . . . .'";
    private static final String BLAST = "{moves: 30, targetScore: 9999999, bonuses: true, tiles: ["
            + (PLAIN_ROW + ", ").repeat(4) + "'. . . multicolor multicolor . . . .'" + (", " + PLAIN_ROW).repeat(4)
            + "]}";
    private static final Map<String, Object> BOTH_MULTICOLORS = Map.of("from", List.of(3, 4), "to", List.of(4, 4));
    private static final String FULL_POOL =
            "{duration: 3600, maxObjectLevel: 2, maxProducedObjectLevel: 1, maxProducedObjectCount: 150}";
    private static final int BLASTS = 8;
    private static final int IDLE_FRAMES = 120;

    private final Browser browser;
    private final TestServer server;
    private final Client player;

    SpeedBenchmark(Browser browser, TestServer server, Client player) {
        this.browser = browser;
        this.server = server;
        this.player = player;
        server.give(player, "lives", 100);
    }

    @Test
    void bytesBeforeTheFirstMove() {
        try (Visitor visitor = Visitor.withWorker(browser, server.address())) {
            Traffic traffic = Traffic.ofFirstVisit(visitor);
            int script = traffic.bytesOf("/gemfall.js");
            int art = traffic.bytesOf("/skin/art/") + traffic.bytesOf("/icons/") + traffic.bytesOf(".woff2");
            print("Bytes before the first move: %,d (script %,d, art %,d)".formatted(traffic.total(), script, art));
        }
    }

    @Test
    void framesOnTheBoard() throws IOException {
        String level = server.addLevel(player, BLAST);
        Frames resting = new Frames();
        Frames swapping = new Frames();
        Frames blasting = new Frames();
        try (Visitor visitor = Frames.probe(Visitor.onPhone(browser, server.address()))) {
            RemoteGame plain = RemoteGame.start(player, server.addLevel(player, "{moves: 12, targetScore: 9999999}"));
            List<Map<String, Object>> swaps = plain.botInputs().subList(0, 10);
            visitor.open(plain);
            resting.record(visitor, () -> Frames.pass(visitor, IDLE_FRAMES));
            swapping.record(visitor, () -> visitor.play(swaps));
            for (int blast = 0; blast < BLASTS; blast++) {
                toMap(visitor);
                visitor.open(RemoteGame.start(player, level));
                blasting.record(visitor, () -> visitor.play(List.of(BOTH_MULTICOLORS)));
                visitor.sees(".moves b").hasText("29");
            }
        }
        print("A board at rest", resting);
        print("Plain swaps", swapping);
        print("Whole-board blasts", blasting);
    }

    @Test
    void framesInThePool() throws IOException {
        RemoteGame game = RemoteGame.start(player, server.addLevel(player, FULL_POOL));
        // Left alone, all has dropped and come to rest by then.
        server.passTime(Duration.ofMinutes(15));
        for (int second = 10, sequence = 0; second <= 800; second += 10) {
            game.send(sequence++, List.of(Map.of("type", "wait", "tick", 60 * second)))
                    .ok();
        }
        int objects = game.current().at("/state/objects").size();
        try (Visitor visitor = Frames.probe(Visitor.onPhone(browser, server.address()))) {
            visitor.signedInAs(player).page.navigate("/#/play/" + game.id());
            visitor.page.tap(".pause-panel .resume");
            Frames.pass(visitor, 30);
            print(
                    "A pool of " + objects + " at rest",
                    new Frames().record(visitor, () -> Frames.pass(visitor, IDLE_FRAMES)));
            BoundingBox floor = visitor.page.locator(".floor").boundingBox();
            print("The same, stirred", new Frames().record(visitor, () -> stir(visitor, floor)));
            visitor.inspect("pool-full");
            print("Objects left: %d"
                    .formatted(game.current().at("/state/objects").size()));
        }
    }

    @Test
    void framesInTheGarden() throws IOException {
        int tasks = 6;
        GardenOwner.withStars(server, player, 14);
        Frames building = new Frames();
        try (Visitor visitor = Frames.probe(Visitor.onPhone(browser, server.address()))) {
            int opening = paintsDuring(visitor, () -> {
                visitor.signedInAs(player).page.navigate("/#/garden");
                visitor.sees(".task-marker").hasCount(2);
            });
            assertThat(opening).as("that the trace shows paints at all").isPositive();
            for (int task = 0; task < tasks; task++) {
                visitor.sees(".task-marker.affordable >> nth=0").isEnabled();
                building.record(visitor, () -> buildNextTask(visitor));
            }
            visitor.sees(".chest-bar").hasText(tasks + "/7");
            visitor.sees(".garden-speech.speaking").hasCount(0);
            visitor.await(() ->
                    visitor.page.evaluate("document.getAnimations().length").equals(0));
            Frames resting = new Frames();
            int paints = paintsDuring(visitor, () -> resting.record(visitor, () -> Frames.pass(visitor, IDLE_FRAMES)));

            print("Building " + tasks + " tasks", building);
            print("The garden at rest", resting);
            print("Paints in the garden at rest: " + paints);
            assertThat(building.percentile(99)).isLessThan(8);
            assertThat(resting.canvasCalls() + paints).isZero();
        }
    }

    @Test
    void memoryOverFiftyGames() {
        String board = server.addLevel(player, "{moves: 1, targetScore: 1, bonuses: true}");
        String pool = server.addLevel(player, "{duration: 600, maxObjectLevel: 0, maxProducedObjectCount: 2}");
        try (Visitor visitor =
                Visitor.onPhone(browser, server.address()).withMotion().signedInAs(player)) {
            CDPSession chromium = visitor.page.context().newCDPSession(visitor.page);
            chromium.send("Performance.enable");
            toMap(visitor);
            for (int games = 1; games <= 50; games++) {
                // A run of wins would put free bonuses on the board, which the planned move knows nothing of.
                server.giveStreak(player, 0);
                win(visitor, games % 5 == 0 ? pool : board);
                toMap(visitor);
                if (games % 10 == 0) {
                    Frames.pass(visitor, IDLE_FRAMES);
                    printMemory(chromium, games);
                }
            }
        }
    }

    /** Drags one object after another round the pool, through all the others. */
    private static void stir(Visitor visitor, BoundingBox floor) {
        for (int step = 0; step < 300; step++) {
            double angle = step * 0.15;
            visitor.page
                    .mouse()
                    .move(
                            floor.x + floor.width * (0.5 + 0.35 * Math.cos(angle)),
                            floor.y + floor.height * (0.5 + 0.35 * Math.sin(angle)));
            if (step % 30 == 0) {
                visitor.page.mouse().up();
                visitor.page.mouse().down();
            }
            Frames.pass(visitor, 1);
        }
        visitor.page.mouse().up();
    }

    /** From the press until the next markers are there, with the first look if there is a choice. */
    private static void buildNextTask(Visitor visitor) {
        visitor.page.dispatchEvent(".task-marker.affordable >> nth=0", "click");
        visitor.page.waitForSelector(".look-picker, .garden-view[aria-busy=false]");
        if (visitor.page.isVisible(".look-picker")) {
            visitor.page.tap(".look-picker .confirm");
        }
        visitor.sees(".garden-view[aria-busy=false]").isVisible();
    }

    /** The garden has no canvas, so this counts what Chromium itself paints, which includes a picture's own animation. */
    private int paintsDuring(Visitor visitor, Runnable action) {
        browser.startTracing(
                visitor.page, new Browser.StartTracingOptions().setCategories(List.of("devtools.timeline")));
        action.run();
        return (int) JsonMapper.shared()
                .readTree(browser.stopTracing())
                .get("traceEvents")
                .valueStream()
                .filter(event -> event.get("name").asString().equals("Paint"))
                .count();
    }

    private static void win(Visitor visitor, String level) {
        visitor.page.navigate("/#/level/" + level);
        visitor.page.tap("dialog .play");
        RemoteGame game = visitor.game();
        if (game.started().get("mode").asString().equals("pool")) {
            IntStream.range(0, 10).forEach(tap -> visitor.page.keyboard().press("KeyT"));
            visitor.sees(".to-drop b").hasText("0");
            Frames.pass(visitor, 90);
            IntStream.range(0, 2).forEach(press -> visitor.page.keyboard().press("Space"));
        } else {
            visitor.play(game.botInputs());
        }
        visitor.sees(".won .coins").isVisible();
    }

    private static void toMap(Visitor visitor) {
        visitor.page.navigate("/#/map");
        visitor.sees("main:not([inert]) .to-account").isVisible();
    }

    private static void printMemory(CDPSession chromium, int games) {
        // What one collection frees in the DOM lets the next free more in the heap.
        IntStream.range(0, 3).forEach(round -> chromium.send("HeapProfiler.collectGarbage"));
        Map<String, Long> metrics = new HashMap<>();
        chromium.send("Performance.getMetrics").getAsJsonArray("metrics").forEach(entry -> {
            JsonObject metric = entry.getAsJsonObject();
            metrics.put(metric.get("name").getAsString(), metric.get("value").getAsLong());
        });
        print(
                "After %d games: heap %,d KB, of which the program's data %,d KB; %,d nodes in %d documents, %,d listeners"
                        .formatted(
                                games,
                                metrics.get("JSHeapUsedSize") / 1000,
                                bytesOfData(chromium) / 1000,
                                metrics.get("Nodes"),
                                metrics.get("Documents"),
                                metrics.get("JSEventListeners")));
    }

    /** Objects, closures and strings, as against compiled code and the engine's own tables. */
    private static long bytesOfData(CDPSession chromium) {
        StringBuilder text = new StringBuilder();
        Consumer<JsonObject> reader = part -> text.append(part.get("chunk").getAsString());
        chromium.on("HeapProfiler.addHeapSnapshotChunk", reader);
        chromium.send("HeapProfiler.takeHeapSnapshot");
        chromium.off("HeapProfiler.addHeapSnapshotChunk", reader);
        JsonNode snapshot = JsonMapper.shared().readTree(text.toString());
        List<String> fields = snapshot.at("/snapshot/meta/node_fields")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
        JsonNode types = snapshot.at("/snapshot/meta/node_types/0");
        JsonNode nodes = snapshot.get("nodes");
        long bytes = 0;
        for (int node = 0; node < nodes.size(); node += fields.size()) {
            String type =
                    types.get(nodes.get(node + fields.indexOf("type")).asInt()).asString();
            if (type.equals("object") || type.equals("closure") || type.contains("string")) {
                bytes += nodes.get(node + fields.indexOf("self_size")).asLong();
            }
        }
        return bytes;
    }

    private static void print(String scene, Frames frames) {
        print("%s: %d frames; script median %.1f ms, 99th percentile %.1f, longest %.1f; %,d canvas calls"
                .formatted(
                        scene,
                        frames.count(),
                        frames.percentile(50),
                        frames.percentile(99),
                        frames.percentile(100),
                        frames.canvasCalls()));
    }

    private static void print(String figures) {
        System.out.println("SPEED " + figures);
    }
}
