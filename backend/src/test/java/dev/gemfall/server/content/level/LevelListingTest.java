package dev.gemfall.server.content.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.LongLevelList;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class LevelListingTest {
    private static final String LIST = "admin/level-list/match?";
    private static final String MOVES = "admin/level-order/match/moves";

    private static LongLevelList levels;

    private final TestServer server;
    private final Client admin;

    LevelListingTest(TestServer server) {
        this.server = server;
        admin = server.admin();
    }

    @BeforeAll
    static void fill(TestServer server) {
        levels = new LongLevelList(server);
    }

    @AfterAll
    static void empty() {
        levels.close();
    }

    @Test
    void anyPageComesByItsPlaceInAsFewStatementsAsTheFirstLevelAlone() {
        JsonNode page = admin.get(LIST + "status=published&at=4321&limit=50").ok();

        assertThat(page.get("first").asInt()).isEqualTo(4301);
        assertThat(page.get("total").asInt())
                .isEqualTo(LongLevelList.SIZE)
                .isEqualTo(page.at("/counts/published").asInt());
        assertThat(idsOf(page)).hasSize(50).startsWith(levels.id(4301)).endsWith(levels.id(4350));
        assertThat(idsOf(admin.get(LIST + "status=published&at=2000000000&limit=2")
                        .ok()))
                .containsExactly(levels.id(4999), levels.id(5000));
        assertThat(server.statementsFor(() ->
                        admin.get(LIST + "status=published&at=4321&limit=200").ok()))
                .isEqualTo(server.statementsFor(
                        () -> admin.get(LIST + "status=published&limit=1").ok()));
    }

    @Test
    void theWholeFunnelTakesAsFewStatementsAsItsFirstLevelAlone() {
        admin.get("admin/funnel?mode=match&limit=1").ok();

        assertThat(server.statementsFor(
                        () -> admin.get("admin/funnel/levels-to-fix?mode=match").ok()))
                .isLessThanOrEqualTo(server.statementsFor(
                        () -> admin.get("admin/funnel?mode=match&limit=1").ok()));
    }

    @Test
    void aSearchFindsNamesAndIdsOfEveryStatusAndTakesItsWordsAsText() {
        RemoteLevel draft = RemoteLevel.draft(admin, "{name: '100% Ümlaut_'}");
        RemoteLevel retired = RemoteLevel.published(admin, "{name: 'Old ümlaut'}");
        retired.act("retire", "{}").ok();
        RemoteLevel nameless = RemoteLevel.draft(admin, "{name: [7]}");

        assertThat(idsOf(admin.get(LIST + "q=%C3%BCMLAUT").ok())).containsExactly(draft.id(), retired.id());
        assertThat(idsOf(admin.get(LIST + "q=%C3%BCmlaut&status=retired").ok())).containsExactly(retired.id());
        assertThat(idsOf(admin.get(LIST + "q=0%25").ok())).containsExactly(draft.id());
        assertThat(idsOf(admin.get(LIST + "q=" + nameless.id()).ok())).containsExactly(nameless.id());
        assertThat(idsOf(admin.get(LIST + "q=mile+4321").ok())).containsExactly(levels.id(4321));
        assertThat(idsOf(admin.get(LIST + "q=nothing+is+named+so").ok())).isEmpty();
    }

    @Test
    void oneLevelMovesWithoutTheOthersIdsAndOnlyFromTheOrderThatWasSeen() {
        String seen = admin.get(LIST + "limit=1").ok().get("orderVersion").asString();
        Map<String, Object> away = Map.of("level", levels.id(4000), "number", 2001);

        admin.post(MOVES, away).problem(428, "version_required");
        Answer moved = admin.with("If-Match", seen).post(MOVES, away);
        moved.ok();

        assertThat(idsOf(admin.get(LIST + "status=published&at=2001&limit=2").ok()))
                .containsExactly(levels.id(4000), levels.id(2001));
        assertThat(admin.get("admin/audit?limit=1").ok().at("/items/0/details"))
                .isEqualTo(Client.json("{number: {before: 4000, after: 2001}}"));
        Map<String, Object> back = Map.of("level", levels.id(4000), "number", 4000);
        admin.with("If-Match", seen).post(MOVES, back).problem(412, "changed_meanwhile");
        admin.having(moved).post(MOVES, back).ok();
        assertThat(admin.get("admin/level-order/match").header("ETag")).contains(seen);
    }

    @Test
    void badRequestsNameTheirFault() {
        Map.of("at", "at=0", "limit", "limit=201", "status", "status=lost", "q", "q=" + "x".repeat(101))
                .forEach((path, query) ->
                        assertThat(faultOf(admin.get(LIST + query))).isEqualTo(path));
        for (int number : List.of(0, LongLevelList.SIZE + 1)) {
            assertThat(faultOf(admin.overwriting().post(MOVES, Map.of("level", levels.id(4000), "number", number))))
                    .isEqualTo("number");
        }
        assertThat(faultOf(admin.overwriting().post(MOVES, Map.of("level", RemoteGame.POOL_TUTORIAL, "number", 1))))
                .isEqualTo("level");
    }

    private static String faultOf(Answer answer) {
        return answer.problem(400, "invalid_request").at("/faults/0/path").asString();
    }

    private static List<String> idsOf(JsonNode page) {
        return page.get("items")
                .valueStream()
                .map(level -> level.get("id").asString())
                .toList();
    }
}
