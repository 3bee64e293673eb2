package dev.gemfall.server.content.generation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.generator.GeneratedLevel;
import dev.gemfall.rules.generator.GenerationOrder;
import dev.gemfall.rules.testing.Trees;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteJob;
import dev.gemfall.server.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(TestServer.Extension.class)
class GenerationTest {
    private static final String ROUTE = "admin/generations";
    private static final String ORDER = "{count: 2, winRate: 0.9, things: ['box'], seed: 7}";

    /** No gem can ever move, so no game is won. */
    private static final String IMPOSSIBLE =
            "{winRate: 0.6, retune: {deal: false, refill: false, moves: 20, collect: 'box:all', tiles: ['0 1 0 0', '# # # #', '# box # #']}}";

    private final TestServer server;
    private final Client admin;

    GenerationTest(TestServer server) {
        this.server = server;
        admin = server.admin();
    }

    @Test
    void waitingAJobAndTheBackgroundGiveTheSameLevelsAndStoreNone() {
        long stored = levelCount();

        JsonNode levels = admin.post(ROUTE, ORDER).ok().get("levels");
        RemoteJob job = RemoteJob.start(admin, ROUTE, ORDER);

        assertThat(levels).hasSize(2).allSatisfy(made -> {
            assertThat(made.at("/level/tiles").toString()).contains("box");
            assertThat(made.get("winRate").asDouble()).isBetween(0.85, 0.95);
        });
        assertThat(job.until("done").get("levels")).isEqualTo(levels);
        assertThat(admin.get(job.path() + "?skip=1").ok().get("levels")).containsExactly(levels.get(1));
        assertThat(admin.delete(job.path()).ok().get("status").asString()).isEqualTo("done");
        GeneratedLevel first =
                server.bean(LevelGenerations.class).makeInBackground(GenerationOrder.read(Trees.parse(ORDER)));
        assertThat(JsonMapper.shared().writeValueAsString(first))
                .isEqualTo(levels.get(0).toString());
        assertThat(levelCount()).isEqualTo(stored);
    }

    @Test
    void anImpossibleOrderIsRefusedWithItsReason() {
        JsonNode problem = admin.post(ROUTE, IMPOSSIBLE).problem(422, "impossible_order");

        assertThat(RemoteJob.start(admin, ROUTE, IMPOSSIBLE).until("failed").get("reason"))
                .isEqualTo(problem.get("detail"));
    }

    @Test
    void anOrderPassesOverLevelsThatAreAlikeAndSaysSoIfTooFewDiffer() {
        String alike = """
                {count: 2, winRate: 0.9, finish: {gems: '0-4', bonuses: true, collect: '0:40', columns: 7, rows: 7,
                 tiles: ['- . . . . . -', '. . . . . . .', '. . . . . . .', '. . . . . . .', '. . . . . . .', '. . . . . . .', '. . . . . . .']}}""";

        assertThat(admin.post(ROUTE, alike)
                        .problem(422, "impossible_order")
                        .get("detail")
                        .asString())
                .startsWith("Only 1 of the 2 levels");
    }

    @Test
    void aJobIsFoundOnlyAsWhatItIs() {
        RemoteJob rating = RemoteJob.start(admin, "admin/ratings", "{games: 1, level: {moves: 1}}");
        String id = rating.until("done").get("id").asString();

        admin.get(ROUTE + "/" + id).problem(404, "no_such_generation");
        admin.delete(ROUTE + "/" + id).problem(404, "no_such_generation");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{count: 1} | 400 | invalid_request | winRate",
                "{winRate: 0.6, colors: 5} | 400 | invalid_request | colors",
                "{winRate: 60} | 422 | bad_order | winRate",
                "{winRate: 0.6, count: 101} | 422 | bad_order | count",
                "{winRate: 0.6, things: ['box', 'boxx']} | 422 | bad_order | things[1]",
                "{winRate: 0.99, moves: 3} | 422 | bad_order | moves"
            })
    void aBadOrderNamesItsFault(String body, int status, String code, String path) {
        assertThat(admin.post(ROUTE, body)
                        .problem(status, code)
                        .at("/faults/0/path")
                        .asString())
                .isEqualTo(path);
    }

    private long levelCount() {
        return server.sql().sql("SELECT count(*) FROM level").query(Long.class).single();
    }
}
