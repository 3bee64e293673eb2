package dev.gemfall.server.content.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.OccupiedBots;
import dev.gemfall.server.testing.RemoteJob;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class ListRatingTest {
    private static final String ROUTE = "admin/list-ratings";

    private final TestServer server;
    private final Client admin;

    ListRatingTest(TestServer server) {
        this.server = server;
        admin = server.admin();
    }

    @Test
    void oneJobRatesTheLevelsThatHaveNoRating(Client player) {
        List<String> ids = List.of(small(player, 1), small(player, 2), small(player, 3));
        JsonNode first = admin.get("admin/levels/" + ids.get(0) + "/statistics").ok();

        JsonNode job = RemoteJob.start(admin, ROUTE, Map.of("levels", ids)).until("done");

        assertThat(List.of(job.get("rated").asInt(), job.get("count").asInt())).containsExactly(2, 2);
        assertThat(admin.get("admin/statistics?after=" + first.get("position"))
                        .ok()
                        .get("items"))
                .extracting(level -> level.at("/bots/games").asInt(0))
                .containsExactly(500, 500);
        assertThat(RemoteJob.start(admin, ROUTE, Map.of("levels", ids))
                        .until("done")
                        .get("count")
                        .asInt())
                .isZero();
    }

    @Test
    void askingAgainGivesTheSameJobUntilItIsCancelled(Client player) {
        small(player, 4);
        try (OccupiedBots occupied = new OccupiedBots(server)) {
            RemoteJob job = RemoteJob.start(admin, ROUTE, "{mode: 'match'}");

            assertThat(job.current().get("count").asInt()).isPositive();
            assertThat(RemoteJob.start(admin, ROUTE, "{mode: 'match'}")).isEqualTo(job);
            assertThat(admin.delete(job.path()).ok().get("status").asString()).isEqualTo("cancelled");
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{} | 400 | invalid_request",
                "{mode: 'match', levels: []} | 400 | invalid_request",
                "{mode: 'chess'} | 400 | invalid_request",
                "{levels: ['nowhere']} | 404 | no_such_level"
            })
    void aBadRequestIsRefused(String body, int status, String code) {
        admin.post(ROUTE, body).problem(status, code);
    }

    private String small(Client player, int goal) {
        return server.addLevel(player, "{columns: 4, rows: 5, gems: '0-2', moves: 2, collect: '1:" + goal + "'}");
    }
}
