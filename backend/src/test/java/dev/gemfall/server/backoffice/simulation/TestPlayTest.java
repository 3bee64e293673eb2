package dev.gemfall.server.backoffice.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.GameSpec;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(TestServer.Extension.class)
class TestPlayTest {
    private final Client admin;

    TestPlayTest(TestServer server) {
        admin = server.admin();
    }

    @Test
    void itDealsWhatIsPublishedTheDraftOrAnEditAndChangesNothing() {
        RemoteLevel level = RemoteLevel.published(admin, "{moves: 11}");
        level.save("{moves: 12}").ok();
        RemoteGame own = RemoteGame.start(admin, RemoteGame.POOL_TUTORIAL);
        JsonNode before = admin.get("me/export").ok();

        assertThat(movesOf(level, "")).isEqualTo(11);
        assertThat(movesOf(level, ", draft: true")).isEqualTo(12);
        assertThat(movesOf(level, ", edited: {moves: 13}")).isEqualTo(13);
        level.act("retire", "{}").ok();
        assertThat(movesOf(level, "")).isEqualTo(11);
        assertThat(movesOf(RemoteLevel.draft(admin, "{moves: 14}"), "")).isEqualTo(14);

        assertThat(admin.get("me/export").ok()).isEqualTo(before);
        assertThat(own.current().get("open").asBoolean()).isTrue();
    }

    @Test
    void theRulesOpenTheSameGameFromTheAnswerAlone() {
        for (String level : List.of("the-full-moon", "pool-harvest-moon")) {
            JsonNode dealt = admin.post("admin/test-plays", Map.of("id", level)).ok();

            assertThat(GameSpec.read(JsonMapper.shared().treeToValue(dealt, Object.class))
                            .open(Stakes.REAL)
                            .hash())
                    .isEqualTo(dealt.at("/state/hash").asString());
        }
    }

    @Test
    void aLevelWithFaultsOrNoneIsRefused() {
        JsonNode refusal = admin.post(
                        "admin/test-plays",
                        Map.of("id", RemoteLevel.draft(admin, "{moves: -1}").id()))
                .problem(422, "bad_level");

        assertThat(refusal.at("/faults/0/path").asString()).isEqualTo("moves");
        admin.post("admin/test-plays", "{id: 'nowhere'}").problem(404, "no_such_level");
    }

    private int movesOf(RemoteLevel level, String moreKeys) {
        return admin.post("admin/test-plays", "{id: '" + level.id() + "'" + moreKeys + "}")
                .ok()
                .at("/state/movesLeft")
                .asInt();
    }
}
