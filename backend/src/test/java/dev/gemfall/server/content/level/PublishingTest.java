package dev.gemfall.server.content.level;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class PublishingTest {
    private static final String HOPELESS = "{moves: 1, collect: '0:999'}";

    private final TestServer server;
    private final Client admin;
    private final Client player;

    PublishingTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
        admin = server.admin();
    }

    @Test
    void aDraftIsKeptWithItsFaultsAndHiddenUntilItIsPublished() {
        RemoteLevel level = RemoteLevel.draft(admin, "{movs: 3, tiles: ['. . .', '. bx .', '. . .']}");
        assertThat(level.current().get("faults").findValuesAsString("path"))
                .containsExactlyInAnyOrder("movs", "tiles[1][1]");
        level.act("publish", "{}").problem(422, "bad_level");
        level.act("publish", "{override: true}").problem(422, "bad_level");
        level.save(RemoteLevel.EASY).ok();
        player.get("levels/" + level.id()).problem(404, "no_such_level");
        player.post("games", Map.of("level", level.id())).problem(404, "no_such_level");

        JsonNode published = level.act("publish", "{}").ok();

        assertThat(published.get("status").asString()).isEqualTo("published");
        assertThat(published.get("draft").isNull()).isTrue();
        JsonNode seen = player.get("levels/" + level.id()).ok();
        assertThat(seen.get("level")).isEqualTo(Client.json(RemoteLevel.EASY));
        assertThat(seen.get("number")).isEqualTo(published.get("number"));
        level.act("publish", "{}").problem(409, "no_draft");
    }

    @Test
    void aControlCharacterInTheNameIsAFault() {
        RemoteLevel level = RemoteLevel.draft(admin, RemoteLevel.EASY);
        level.save("{name: 'Tea\\u0000Party', moves: 9}").ok();

        assertThat(level.current().get("faults").findValuesAsString("path")).containsExactly("name");
        level.act("publish", "{override: true}").problem(422, "bad_level");
    }

    @Test
    void aLevelThatNoBotWinsNeedsAnOverride() {
        RemoteLevel level = RemoteLevel.draft(admin, HOPELESS);
        level.act("publish", "{}").problem(422, "no_bot_wins");
        assertThat(level.current().get("status").asString()).isEqualTo("draft");
        level.act("publish", "{override: true}").ok();
        assertThat(admin.get("admin/audit?subject=" + level.id())
                        .ok()
                        .at("/items/0/details/override")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void gamesInProgressOutliveNewRevisionsAndRetirement() {
        RemoteLevel level = RemoteLevel.published(admin, RemoteLevel.EASY);
        server.unlock(player, level.id());
        RemoteGame game = RemoteGame.start(player, level.id());
        level.save(HOPELESS).ok();
        level.act("publish", "{override: true}").ok();
        level.act("retire", "{}").ok();

        assertThat(game.current().get("level")).isEqualTo(Client.json(RemoteLevel.EASY));
        assertThat(game.sendAll(game.botInputs()).at("/reward/coins").asInt()).isPositive();
        player.post("games", Map.of("level", level.id())).problem(404, "no_such_level");
        level.act("retire", "{}").problem(409, "not_published");
    }

    @Test
    void rollingBackKeepsTheDraftAndEveryRevision() {
        RemoteLevel level = RemoteLevel.published(admin, RemoteLevel.EASY);
        long first = level.current().get("revision").asLong();
        level.save(HOPELESS).ok();
        level.act("publish", "{override: true}").ok();
        level.save("{moves: 'unfinished'}").ok();

        JsonNode rolledBack = level.act("rollback", "{revision: " + first + "}").ok();

        assertThat(rolledBack.at("/draft/moves").asString()).isEqualTo("unfinished");
        assertThat(player.get("levels/" + level.id()).ok().get("level")).isEqualTo(Client.json(RemoteLevel.EASY));
        assertThat(admin.get(level.path() + "/revisions").ok().get("items").findValuesAsString("current"))
                .containsExactly("false", "true");
        level.act("rollback", "{revision: 1}").problem(404, "no_such_revision");
    }

    @Test
    void ofTwoAdminsWhoReadTheSameVersionOnlyOneWrites() {
        RemoteLevel level = RemoteLevel.draft(admin, "{}");
        Client reader = admin.having(admin.get(level.path()));
        assertThat(AtOnce.times(
                        4,
                        i -> reader.put(level.path() + "/draft", Map.of("moves", i + 1))
                                .status()))
                .containsExactlyInAnyOrder(200, 412, 412, 412);
        reader.post(level.path() + "/publish", "{override: true}").problem(412, "changed_meanwhile");
        reader.delete(level.path() + "/draft").problem(412, "changed_meanwhile");
        admin.put(level.path() + "/draft", "{}").problem(428, "version_required");

        admin.with("If-Match", "W/" + admin.get(level.path()).header("ETag"))
                .delete(level.path() + "/draft")
                .ok();
        admin.get(level.path()).problem(404, "no_such_level");
    }

    @Test
    void aPoolLevelIsCheckedWithTheConfigAndKeepsItsMode() {
        String tooShort = "{mode: 'pool', duration: 5, maxProducedObjectCount: 40}";
        assertThat(admin.post("admin/validations", "{level: " + tooShort + "}")
                        .ok()
                        .at("/faults/0/path")
                        .asString())
                .isEqualTo("duration");
        RemoteLevel level = RemoteLevel.draft(admin, tooShort);
        level.act("publish", "{override: true}").problem(422, "bad_level");
        level.save(RemoteLevel.EASY).problem(422, "bad_level");
        level.save("{mode: 'pool', duration: 60, maxProducedObjectCount: 4}").ok();
        level.act("publish", "{}").ok();
        assertThat(player.get("levels/" + level.id()).ok().get("mode").asString())
                .isEqualTo("pool");
    }

    @Test
    void aMisspeltKeyOrADraftThatNoImportCouldReadIsRefused() {
        RemoteLevel level = RemoteLevel.draft(admin, RemoteLevel.EASY);
        assertThat(level.act("publish", "{befor: 'morning-dew'}")
                        .problem(400, "invalid_request")
                        .get("detail")
                        .asString())
                .contains("\"before\"");
        level.save("{stars: " + "[".repeat(70) + "]".repeat(70) + "}").problem(422, "bad_level");
    }

    @Test
    void aSoundThatTheServerLacksIsAWarning() {
        assertThat(admin.post("admin/validations", "{level: {swapSound: 'Sounds/none.wav', winSound: 'tick'}}")
                        .ok()
                        .get("warnings")
                        .findValuesAsString("path"))
                .containsExactly("swapSound");
    }

    @Test
    void idsComeFromNamesAndMeanNothingElse() {
        assertThat(LevelIds.free(Map.of("name", " Zoë’s  Café! "), id -> false)).isEqualTo("zoes-cafe");
        assertThat(LevelIds.fromName(Map.of("name", "Früchte & Süßes"))).contains("fruchte-susses");
        assertThat(LevelIds.fromName(Map.of("name", "Łódź, Ærø"))).contains("lodz-aero");
        assertThat(LevelIds.free(Map.of("name", "Daily"), id -> false)).isEqualTo("level-daily");
        assertThat(LevelIds.free(Map.of("name", "A", "mode", "pool"), "pool-a"::equals))
                .isEqualTo("pool-a-2");
        assertThat(LevelIds.fromName(Map.of("name", "Сад 1"))).isNotEqualTo(LevelIds.fromName(Map.of("name", "Лес 1")));
        admin.post("admin/levels", "{id: 'endless', level: {}}").problem(400, "invalid_request");
        admin.post("admin/levels", "{id: 'first-sprouts', level: {}}").problem(409, "level_exists");
    }
}
