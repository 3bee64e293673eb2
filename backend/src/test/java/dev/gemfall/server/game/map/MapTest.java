package dev.gemfall.server.game.map;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.ScratchDatabase;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class MapTest {
    private final TestServer server;
    private final Client player;

    MapTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
    }

    @Test
    void aNewcomerGetsTheFirstChaptersAndANumberOrAnIdLeadsToOthers() {
        JsonNode first = player.get("map").ok();
        assertThat(first.get("current").asInt()).isEqualTo(1);
        assertThat(first.get("modesWon")).isEmpty();
        assertThat(first.at("/chapters/0/name").asString()).isEqualTo("Garden");
        assertThat(first.at("/chapters/0/levels/0/unlocked").asBoolean()).isTrue();
        assertThat(first.at("/chapters/0/levels/1/unlocked").asBoolean()).isFalse();

        JsonNode middle = player.get("map?number=45").ok();
        assertThat(numbers(middle)).contains(35, 55).doesNotContain(24, 66);
        assertThat(middle.get("current").asInt()).isEqualTo(1);

        JsonNode last = player.get("map?number=" + Integer.MAX_VALUE).ok();
        assertThat(numbers(last)).endsWith(last.get("levelCount").asInt());
        assertThat(last.at("/chapters/" + (last.get("chapters").size() - 1) + "/position"))
                .isEqualTo(last.get("chapterCount"));

        assertThat(player.get("map?number=45&level=" + RemoteGame.POOL_TUTORIAL)
                        .ok()
                        .get("mode")
                        .asString())
                .isEqualTo("pool");
        assertThat(player.get("map?number=45&level=gone").ok()).isEqualTo(middle);
    }

    @Test
    void moreLevelsArePromisedOnlyWhileTheRoadWillMakeThem() {
        assertThat(isGrowing("match")).isTrue();
        assertThat(isGrowing("pool")).isFalse();
        server.withSetting(
                "road", "{enabled: false}", () -> assertThat(isGrowing("match")).isFalse());
        server.withSetting(
                "road", "{mostLevels: 80}", () -> assertThat(isGrowing("match")).isFalse());
    }

    @Test
    void aWrongModeOrNumberIsRefusedByName() {
        assertThat(player.get("map?mode=chess").problem(400, "invalid_request").toString())
                .contains("mode");
        assertThat(player.get("map?number=0").problem(400, "invalid_request").toString())
                .contains("number");
    }

    @Test
    void theWinnerOfTheLastLevelFindsOneThatIsAddedLater() {
        RemoteLevel last = published();
        win(last);
        JsonNode before = player.get("map").ok();
        assertThat(before.get("current")).isEqualTo(before.get("levelCount"));
        assertThat(before.get("modesWon").toString()).isEqualTo("[\"match\"]");

        RemoteLevel added = published();

        assertThat(current()).isEqualTo(numberOf(added));
        assertThat(player.get("map").ok().get("version")).isNotEqualTo(before.get("version"));
        assertThat(isSummaryCurrent())
                .as("adding a level leaves the player's place known")
                .isTrue();
    }

    @Test
    void aGameInProgressIsThePlayersPlaceAndPastGamesNameTheirLevels() {
        win(published());
        RemoteGame.start(player, RemoteGame.FIRST_LEVEL);

        assertThat(current()).isEqualTo(1);
        JsonNode game = player.get("me/games").ok().at("/items/0");
        assertThat(game.get("levelName").asString()).isEqualTo("First Sprouts");
        assertThat(game.get("levelNumber").asInt()).isEqualTo(1);
    }

    @Test
    void thePlayersPlaceFollowsAChangeOfTheOrder() {
        win(published());
        RemoteLevel first = published();
        RemoteLevel second = published();
        RemoteLevel third = published();
        published();
        win(first);
        win(second);

        second.act("retire", "{}").ok();
        assertThat(isSummaryCurrent()).isFalse();
        assertThat(current()).isEqualTo(numberOf(third));

        first.isWonBy(player);
        assertThat(isSummaryCurrent()).isTrue();
        assertThat(current()).isEqualTo(numberOf(third));
        assertThat(player.get("me").ok().get("stars").asInt())
                .isPositive()
                .isEqualTo(server.sql()
                        .sql("SELECT sum(stars) FROM progress WHERE player_id = ?")
                        .param(player.id())
                        .query(Integer.class)
                        .single());
    }

    @Test
    void aLevelThatIsMovedFarAheadDoesNotTakeItsWinnersAlong() {
        List<RemoteLevel> levels = Stream.generate(this::published).limit(16).toList();
        levels.subList(0, 3).forEach(this::win);

        server.admin()
                .overwriting()
                .post(
                        "admin/level-order/match/moves",
                        Map.of("level", levels.get(1).id(), "number", numberOf(levels.get(14))))
                .ok();

        assertThat(current()).isEqualTo(numberOf(levels.get(3)));
    }

    @Test
    void anUpgradeSumsUpWhatPlayersHaveWon() {
        ScratchDatabase database = ScratchDatabase.beside(server);
        database.flyway().target("13").load().migrate();
        database.sql().sql("""
                WITH revisions AS (
                    INSERT INTO level_revision (level_id, document, created_at)
                    SELECT 'level-' || n, '{}', now() FROM generate_series(1, 4) n RETURNING *)
                INSERT INTO level (id, mode, position, revision_id) SELECT level_id, 'match', id, id FROM revisions;
                INSERT INTO player (id, name, admin, created_at) VALUES (gen_random_uuid(), 'Guest 1', false, now());
                INSERT INTO progress SELECT id, 'level-' || n, n, 0, 0 FROM player, generate_series(1, 2) n;
                INSERT INTO begun_level SELECT id, 'level-3' FROM player""").update();

        database.flyway().load().migrate();

        assertThat(database.sql()
                        .sql(
                                "SELECT stars || ' stars up to ' || furthest FROM mode_progress JOIN level_list USING (order_stamp)")
                        .query(String.class)
                        .list())
                .containsExactly("3 stars up to 3");
    }

    private RemoteLevel published() {
        return RemoteLevel.published(server.admin(), RemoteLevel.EASY);
    }

    private void win(RemoteLevel level) {
        server.unlock(player, level.id());
        level.isWonBy(player);
    }

    private boolean isGrowing(String mode) {
        return player.get("map?mode=" + mode).ok().get("growing").asBoolean();
    }

    private int current() {
        return player.get("map").ok().get("current").asInt();
    }

    private int numberOf(RemoteLevel level) {
        return player.get("levels/" + level.id()).ok().get("number").asInt();
    }

    private boolean isSummaryCurrent() {
        return server.sql()
                .sql(
                        "SELECT EXISTS (SELECT FROM mode_progress JOIN level_list USING (order_stamp) WHERE player_id = ?)")
                .param(player.id())
                .query(Boolean.class)
                .single();
    }

    private static List<Integer> numbers(JsonNode map) {
        return map.get("chapters")
                .valueStream()
                .flatMap(chapter -> chapter.get("levels").valueStream())
                .map(level -> level.get("number").asInt())
                .toList();
    }
}
