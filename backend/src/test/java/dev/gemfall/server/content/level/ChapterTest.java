package dev.gemfall.server.content.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class ChapterTest {
    private static final String ROUTE = "admin/chapters";
    private static final String HOPELESS =
            "{deal: false, refill: false, moves: 2, targetScore: 9998, tiles: ['0 1 0 0', '# # # #', '2 3 2 2']}";

    private final Client admin;

    ChapterTest(TestServer server) {
        admin = server.admin();
    }

    @Test
    void aChapterGoesLastUnderFreeIdsAndARepeatAddsNothing() {
        String taken = RemoteLevel.published(admin, RemoteLevel.EASY).id();
        List<String> before = order();
        String body = "{name: ' Late Orchard ', levels: [%s, %s, %s]}"
                .formatted(easy("Test Quince", 20), easy("Test Quince", 21), easy(taken, 22));

        JsonNode published = admin.post(ROUTE, body).ok();
        JsonNode repeated = admin.post(ROUTE, body).ok();

        List<String> ids =
                published.get("levels").valueStream().map(JsonNode::asString).toList();
        assertThat(ids).startsWith("test-quince", "test-quince-2").doesNotContainAnyElementsOf(before);
        assertThat(order())
                .isEqualTo(Stream.concat(before.stream(), ids.stream()).toList());
        JsonNode second = admin.get("admin/levels/test-quince-2").ok();
        assertThat(second.at("/published/chapter").asString()).isEqualTo("Late Orchard");
        assertThat(second.get("draft").isNull()).isTrue();
        assertThat(repeated.get("levels")).isEqualTo(published.get("levels"));
        assertThat(List.of(published.get("added").asInt(), repeated.get("added").asInt()))
                .containsExactly(3, 0);
        assertThat(admin.get("admin/audit?action=level.chapter&subject=Late+Orchard")
                        .ok()
                        .get("items"))
                .extracting(entry -> entry.at("/details/levels"))
                .containsExactly(published.get("levels"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{rows: 99} | levels[1].rows",
                "{maxObjectLevel: 1, duration: 30} | levels[1]",
                "{name: 'Twin', gems: '0-3', moves: 9, collect: '0:3'} | levels[1]"
            })
    void oneBadLevelKeepsAllOut(String second, String path) {
        List<String> before = order();

        JsonNode problem = admin.post(ROUTE, "{name: 'Pond', levels: [" + easy("Twin", 9) + ", " + second + "]}")
                .problem(422, "bad_level");

        assertThat(problem.at("/faults/0/path").asString()).isEqualTo(path);
        assertThat(order()).isEqualTo(before);
    }

    @Test
    void aLevelThatNoBotWinsNeedsAnOverride() {
        String keys = "name: 'Woods', levels: [" + HOPELESS + "]";

        admin.post(ROUTE, "{" + keys + "}").problem(422, "no_bot_wins");
        JsonNode published = admin.post(ROUTE, "{override: true, " + keys + "}").ok();

        new RemoteLevel(admin, published.at("/levels/0").asString())
                .act("retire", "{}")
                .ok();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "{name: ' ', levels: [{}]} | name",
                "{name: 'A name of more than forty letters and spaces', levels: [{}]} | name",
                "{name: 'Pond', levels: []} | levels",
                "{name: 'Pond', levels: [null]} | levels[0]"
            })
    void aBadRequestNamesItsFault(String body, String path) {
        assertThat(admin.post(ROUTE, body)
                        .problem(400, "invalid_request")
                        .at("/faults/0/path")
                        .asString())
                .isEqualTo(path);
    }

    private static String easy(String name, int moves) {
        return "{name: '%s', gems: '0-3', moves: %s, collect: '0:3'}".formatted(name, moves);
    }

    private List<String> order() {
        return admin.get("admin/level-order/match")
                .ok()
                .get("levels")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }
}
