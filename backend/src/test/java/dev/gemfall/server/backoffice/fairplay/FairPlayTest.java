package dev.gemfall.server.backoffice.fairplay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.SocketClient;
import dev.gemfall.server.testing.TestServer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class FairPlayTest {
    private final TestServer server;
    private final Client admin;
    private final Client player;
    private final Client rival;
    private final String level;

    FairPlayTest(TestServer server, Client player, Client rival) {
        this.server = server;
        this.player = player;
        this.rival = rival;
        admin = server.admin();
        level = server.addLevel(player, "{moves: 3, targetScore: 90}");
    }

    @Test
    void aStruckScoreGivesWayToThePlayersNextBestAndComesBackInItsOldPlace() {
        String lower = server.enterScore(player, level, 100);
        String best = server.enterScore(player, level, 500);
        server.enterScore(rival, level, 500);
        JsonNode before = rival.get("leaderboards/" + level).ok();

        admin.put("admin/games/" + best + "/strike", "{}").ok();
        assertThat(lines()).containsExactly("1 500", "2 100");
        rival.get("replays/" + best).problem(404, "no_such_game");
        assertThat(admin.get("admin/scores/struck").ok().findValuesAsString("game"))
                .contains(best)
                .doesNotContain(lower);

        admin.put("admin/games/" + lower + "/strike", "{}").ok();
        assertThat(lines()).containsExactly("1 500");

        admin.delete("admin/games/" + best + "/strike").ok();
        assertThat(rival.get("leaderboards/" + level).ok()).isEqualTo(before);
        assertThat(admin.get("admin/audit?subject=" + player.id()).ok().findValuesAsString("action"))
                .containsExactly("player.score-restore", "player.score-strike", "player.score-strike");
    }

    @Test
    void aLowerScoreRanksAfterAStrike() {
        admin.put("admin/games/" + server.enterScore(player, level, 500) + "/strike", "{}")
                .ok();

        server.enterScore(player, level, 70);

        assertThat(lines()).containsExactly("1 70");
    }

    @Test
    void aGameWithoutAScoreCannotBeStruck() {
        admin.put("admin/games/" + RemoteGame.start(player, level).id() + "/strike", "{}")
                .problem(404, "no_such_score");
    }

    @Test
    void aHiddenPlayerPlaysOnAndCannotBringThemselvesBack() {
        String route = "admin/players/" + player.id();
        server.enterScore(rival, level, 1);
        admin.put(route + "/hidden", "{}").ok();

        JsonNode won = RemoteGame.startRanked(player, server.addLevel(player, RemoteLevel.EASY))
                .playRanked();
        server.enterScore(player, level, 500);
        player.put("me/ranked", "{ranked: true}").ok();

        assertThat(won.at("/reward/coins").asInt()).isPositive();
        assertThat(lines()).containsExactly("1 1");
        assertThat(player.get("leaderboards/overall/around-me").ok().get("items"))
                .isEmpty();
        assertThat(admin.get(route).ok().get("hidden").asBoolean()).isTrue();

        admin.delete(route + "/hidden").ok();
        assertThat(lines()).containsExactly("1 500", "2 1");
    }

    @Test
    void scoresFarBeyondTheBotAreListedWithTheirPaceTheFurthestFirst() {
        String usual = server.enterScore(rival, level, 120);
        String high = server.enterScore(rival, level, 1_000_000_000);
        String highest = server.enterScore(player, level, 2_000_000_000);
        server.sql()
                .sql(
                        "UPDATE game SET sequence = 20, played_at = started_at + interval '5 seconds' WHERE id = CAST(? AS uuid)")
                .param(highest)
                .update();

        JsonNode page;
        do {
            page = admin.get("admin/scores/outliers?limit=1").ok();
        } while (page.get("levelsLeft").asInt() > 0);
        List<JsonNode> all = new ArrayList<>(page.get("items").values());
        while (!page.get("next").isNull()) {
            page = admin.get(page.get("next").asString()).ok();
            all.addAll(page.get("items").values());
        }

        all.removeIf(score -> !score.get("level").asString().equals(level));
        assertThat(all).extracting(score -> score.get("game").asString()).containsExactly(highest, high);
        assertThat(all.get(0).get("botBest").asInt()).isBetween(90, 2000);
        assertThat(all.get(0).get("secondsPerInput").asDouble()).isEqualTo(0.25);
        assertThat(admin.get("admin/players/" + rival.id() + "/scores").ok().findValuesAsString("game"))
                .containsExactly(high, usual);
    }

    @Test
    void anAdminWatchesTodaysChallengeLiveAndAfterwards() throws InterruptedException {
        server.startNextDay();
        server.makeChallenge(RemoteGame.FIRST_LEVEL);
        RemoteGame game = RemoteGame.startRanked(player, "daily");
        try (SocketClient watcher = new SocketClient(server.admin());
                SocketClient stranger = new SocketClient(rival)) {
            watcher.follow(game, null, 0);
            assertThat(stranger.ask(SocketClient.following(game, null, 0))
                            .at("/problem/code")
                            .asString())
                    .isEqualTo("no_such_game");

            JsonNode end = game.playRanked();

            assertThat(watcher.until(update -> !update.get("open").asBoolean()).get("state"))
                    .isEqualTo(end.get("state"));
        }
        String listed = server.admin()
                .get("leaderboards/daily")
                .ok()
                .at("/items/0/replay")
                .asString();
        assertThat(server.admin().get("replays/" + listed).ok().get("inputs"))
                .isEqualTo(game.current().get("inputs"));
        rival.get("replays/" + game.id()).problem(403, "replay_hidden");
    }

    private List<String> lines() {
        return rival.get("leaderboards/" + level)
                .ok()
                .get("items")
                .valueStream()
                .map(entry -> entry.get("rank") + " " + entry.get("score"))
                .toList();
    }
}
