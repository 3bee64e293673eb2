package dev.gemfall.server.limits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.testing.Trees;
import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteLevel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The limits on levels, simulations, ratings and imports. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class LevelLimits {
    private final Client admin;

    protected LevelLimits(SmallServer server) {
        admin = server.admin();
    }

    @BeforeAll
    void addASetWithEveryTier() {
        admin.put(
                        "admin/settings/object-sets/tall",
                        Map.of(
                                "shop",
                                Map.of("name", "Tall", "sprite", "coin", "price", 0),
                                "levels",
                                Collections.nCopies(8, "coin")))
                .ok();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {columns: #}                                                 | 3 | 16
            {rows: #}                                                    | 3 | 16
            {matchLength: #}                                             | 3 | 5
            {gems: '1-#'}                                                | 2 | 7
            {mode: 'pool', maxObjectLevel: #}                            | 0 | 7
            {mode: 'pool', maxObjectLevel: 0, maxProducedObjectCount: #} | 2 | 150
            """)
    void aLevelsKey(String level, int least, int most) {
        keyOf(level).takesAtLeast(least).takesAtMost(most);
    }

    @Test
    void aPoolLevelsDuration() {
        keyOf("{mode: 'pool', duration: #}").takesAtMost(3600);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {objectsMaxSpeed: #, mergeVelocityThreshold: 0.5} | 1    | 0.99
            {objectsMaxSpeed: #}                              | 50   | 50.01
            {objectsMass: #}                                  | 0.1  | 0.09
            {objectsMass: #}                                  | 50   | 50.01
            {objectsBounciness: #}                            | 0    | -0.01
            {objectsBounciness: #}                            | 1    | 1.01
            {objectsMass: 50, mergeVelocityThreshold: #}      | 8.12 | 8.13
            """)
    void aKeyOfThePoolsConfig(String config, String taken, String refused) {
        dryRun(config.replace("#", refused)).problem(422, "bad_file");
        dryRun(config.replace("#", taken)).ok();
    }

    @Test
    void anAdminsBody() {
        Edge.ofTooLarge(size ->
                        admin.postRaw("admin/validations", filled("{\"level\": {\"spawns\": [", "{},", "{}]}}", size)))
                .takesAtMost(SmallServer.MB);
    }

    @Test
    void aLevelsDocument() {
        Edge.ofTooLarge(size ->
                        admin.postRaw("admin/levels", "{\"level\":" + filled("{\"name\":\"", "x", "\"}", size) + "}"))
                .takesAtMost(128 * SmallServer.KB);
    }

    @Test
    void theInputsOfASimulation() {
        Edge.ofInvalid(count -> simulate("{}", Collections.nCopies(count, Map.of("type", "wait"))))
                .takesAtMost(2000);
    }

    @Test
    void theTicksOfARequestInTheFullestPool() {
        String level = "{mode: 'pool', maxProducedObjectCount: 150}";

        new Edge(tick -> simulate(level, List.of(Map.of("type", "wait", "tick", tick))), 422, "too_many_ticks")
                .takesAtMost(36_000);
    }

    @Test
    void theEventsOfAnAnswer() {
        String level = "{columns: 16, rows: 16, gems: '0-1', onlyMatchingSwaps: false}";
        Game game = Replay.of(Levels.read(Trees.parse(level)), 0, Stakes.PRACTICE, List.of());
        List<Object> moves = new ArrayList<>();
        while (moves.size() < 20) {
            Input move = Hints.next(game);
            game.play(move);
            moves.add(move.toTree());
        }

        assertThat(simulate(level, moves.subList(0, 1)).ok().get("eventsCut").asBoolean())
                .isFalse();
        JsonNode cut = simulate(level, moves).ok();
        assertThat(cut.get("eventsCut").asBoolean()).isTrue();
        assertThat(cut.get("events").size()).isGreaterThan(100_000);
    }

    @Test
    void theGamesOfARating() {
        Edge.ofInvalid(games ->
                        admin.post("admin/ratings", Map.of("level", Client.json(RemoteLevel.EASY), "games", games)))
                .takesAtLeast(1)
                .takesAtMost(10_000);
    }

    @Test
    void aFile() {
        fileOf(size -> filled("{mode: 'match'", " ", "}", size)).takesAtMost(2 * SmallServer.MB, "2 MB");
    }

    @Test
    void theLevelsOfAFile() {
        fileOf(count -> listOf(count, number -> "{name: 'Level " + number + "', columns: 16, rows: 16, moves: 9}"))
                .takesAtMost(1000);
    }

    @Test
    void theObjectSetsOfAServer() {
        int present =
                admin.get("admin/settings/object-sets").ok().get("objects").size();

        fileOf(count -> listOf(
                        count - present,
                        number -> "{type: 's" + number
                                + "', shop: {name: 'Set', sprite: 'coin', price: 5}, levels: ['coin']}"))
                .takesAtMost(512);
    }

    @Test
    void theCellsOfAMap() {
        fileOf(cells -> tiledMap(List.of(cells - 9))).takesAtMost(262_144);
    }

    @Test
    void theLayersOfAMap() {
        fileOf(layers -> tiledMap(Collections.nCopies(layers - 1, 1))).takesAtMost(1024);
    }

    @Test
    void theFaultsThatAreListed() {
        IntFunction<JsonNode> faults = count -> dryRun(listOf(count, number -> "{rows: 1}"))
                .problem(422, "bad_file")
                .get("faults");

        assertThat(faults.apply(200)).hasSize(200);
        assertThat(faults.apply(300)).hasSize(201).last().asString().contains("100 more");
    }

    @Test
    void theUnknownKeysThatAreListed() {
        String keys =
                IntStream.range(0, 21).mapToObj(key -> "unknown" + key + ": 1").collect(Collectors.joining(","));

        assertThat(dryRun("{mode: 'match', " + keys + "}")
                        .problem(422, "bad_file")
                        .get("faults"))
                .hasSize(20);
    }

    /** Each is within the limit on its size, and takes many times that as a tree. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [                                    | {a:0}, | {}] | 2
            {format: 'gemfall-content', levels:[ | {a:0}, | 0]} | 2
            {format: 'gemfall-content', levels:[ | {a:0}, | 0]} | 64
            {format: 'gemfall-content', levels:" | x      | "}  | 64
            <map>                                | <a/>   | </map> | 2
            moves 3                              | ,.     | ,.  | 2
            """)
    void aFileOfNonsense(String opening, String filling, String end, int megabytes) {
        dryRun(filled(opening, filling, end, megabytes * SmallServer.MB)).problem(422, "bad_file");
    }

    private Edge keyOf(String level) {
        return new Edge(value -> dryRun(level.replace("#", String.valueOf(value))), 422, "bad_file");
    }

    private Edge fileOf(IntFunction<String> file) {
        return new Edge(size -> dryRun(file.apply(size)), 422, "bad_file");
    }

    private Answer dryRun(String file) {
        return admin.postRaw("admin/imports?dryRun=true", file);
    }

    private Answer simulate(String level, List<?> inputs) {
        return admin.post("admin/simulations", Map.of("level", Client.json(level), "inputs", inputs));
    }

    private static String filled(String opening, String filling, String end, int size) {
        int room = size - opening.length() - end.length();
        return opening + filling.repeat(room / filling.length()) + " ".repeat(room % filling.length()) + end;
    }

    private static String listOf(int count, IntFunction<String> entry) {
        return IntStream.range(0, count).mapToObj(entry).collect(Collectors.joining(",", "[", "]"));
    }

    /** A board of 3×3, and empty layers of so many cells. */
    private static String tiledMap(List<Integer> emptyLayers) {
        String layer = "{type: 'tilelayer', width: %d, height: %d, data: [%s]}";
        return "{type: 'map', orientation: 'orthogonal', width: 3, height: 3, tilesets: [{firstgid: 1}], layers: ["
                + String.format(layer, 3, 3, "1,2,3,2,3,1,3,1,2")
                + emptyLayers.stream()
                        .map(cells -> "," + String.format(layer, cells, 1, "0,".repeat(cells)))
                        .collect(Collectors.joining())
                + "]}";
    }
}
