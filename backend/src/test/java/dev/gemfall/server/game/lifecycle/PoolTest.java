package dev.gemfall.server.game.lifecycle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.testing.Trees;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class PoolTest {
    private static final String TIMED = "{type: 'random', duration: 60, maxObjectLevel: 1, maxProducedObjectCount: 12}";

    private final TestServer server;
    private final Client player;

    PoolTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
    }

    @Test
    void theTutorialIsOpenFromTheStartAndFollowingItsHintsPaysExactlyTheGold() {
        RemoteGame game = RemoteGame.start(player, RemoteGame.POOL_TUTORIAL);
        assertThat(game.started().at("/config/mergeVelocityThreshold").asInt()).isEqualTo(7);
        assertThat(game.started().at("/state/objects/0/set").asString()).isEqualTo("fruits");
        int before = player.coins();
        server.passTime(Duration.ofMinutes(5));
        JsonNode answer = game.started();
        while (answer.at("/state/status").asString().equals("playing")) {
            answer = game.send(
                            answer.get("sequence").asInt(),
                            List.of(player.get(game.path() + "/hint").ok().get("input")))
                    .ok();
        }
        assertThat(answer.at("/reward/coins").asInt())
                .isEqualTo(answer.at("/state/gold").asInt())
                .isEqualTo(player.coins() - before)
                .isEqualTo(50);
        assertThat(player.get("levels/pool-two-by-two").ok().get("unlocked").asBoolean())
                .isTrue();
        assertThat(player.get("levels/pool-two-by-two").ok().get("number").asInt())
                .isEqualTo(2);
        assertThat(player.get("levels/morning-dew").ok().get("unlocked").asBoolean())
                .isFalse();
    }

    @Test
    void aListedLevelSaysWhatItHasPaidAndDoesNotPayThatAgain() {
        String level = server.addLevel(player, TIMED);
        int first = win(RemoteGame.start(player, level)).at("/reward/coins").asInt();
        RemoteGame again = RemoteGame.start(player, level);
        assertThat(again.started().at("/terms/paidBefore").asInt())
                .isEqualTo(first)
                .isPositive();
        assertThat(win(again).at("/reward/coins").asInt()).isZero();
    }

    @Test
    void afterTheLastLevelEndlessRoundsPayInFullUpToADailyCap() {
        player.post("games", "{level: 'endless'}").problem(403, "level_locked");
        server.addLevel(player, TIMED);
        server.startNextDay();
        server.withSetting("economy", "{endlessCoinsPerDay: 1100}", () -> {
            RemoteGame round = RemoteGame.start(player, "endless");
            assertThat(round.started().at("/level/type").asString()).isEqualTo("random");
            JsonNode won = win(round);
            assertThat(won.at("/reward/coins")).isEqualTo(won.at("/state/gold"));
            int paid = won.at("/reward/coins").asInt();
            for (int more = 0; more < 4; more++) {
                paid += win(RemoteGame.start(player, "endless"))
                        .at("/reward/coins")
                        .asInt();
            }
            assertThat(paid).isEqualTo(1100);
            assertThat(player.get("endless").ok()).isEqualTo(Client.json("{unlocked: true, coinsLeftToday: 0}"));
            server.startNextDay();
            assertThat(RemoteGame.start(player, "endless")
                            .started()
                            .at("/terms/most")
                            .asInt())
                    .isEqualTo(1100);
        });
    }

    @Test
    void aGameKeepsTheConfigThatItStartedWith() {
        String level = server.addLevel(player, TIMED);
        RemoteGame game = RemoteGame.start(player, level);
        server.withSetting("pool-config", "{objectsMass: 9, goldPerFinalMerge: 1000}", () -> {
            assertThat(win(game).at("/state/hash").asString()).isEqualTo(game.hashAfter(game.botInputs()));
            assertThat(win(RemoteGame.start(player, level)).at("/state/gold").asInt())
                    .isGreaterThan(1000);
        });
    }

    @Test
    void onlyOwnedSetsThatAreOnDropAndOneAlwaysIs() {
        server.give(player, "coins", 2000);
        player.put("me/sets/vegetables", "{on: true}").problem(404, "no_such_set");
        player.put("me/sets/fruits", "{on: false}").problem(409, "last_set");
        player.buy("set-vegetables", 2000).ok();
        assertThat(setsInPlay()).containsExactly("fruits", "vegetables");
        player.put("me/sets/fruits", "{on: false}").ok();
        assertThat(setsInPlay()).containsExactly("vegetables");
        player.put("me/sets/vegetables", "{on: false}").problem(409, "last_set");
    }

    @Test
    void badInputsGetAClearRefusalAndTheGameGoesOn() {
        RemoteGame game = RemoteGame.start(player, RemoteGame.POOL_TUTORIAL);
        Map<String, String> batches = Map.of(
                "tick_backwards", "[{type: 'wait', tick: 9}, {type: 'wait', tick: 8}]",
                "clock_ahead", "[{type: 'wait', tick: 9}, {type: 'wait', tick: 30000}]",
                "no_such_object", "[{type: 'wait', tick: 9}, {type: 'grab', object: 77, tick: 9}]",
                "outside_pool", "[{type: 'grab', object: 1, tick: 9}, {type: 'drag', to: [9000, 0], tick: 9}]");
        batches.forEach((code, batch) -> assertThat(game.send(0, (List<?>) Trees.parse(batch))
                        .problem(422, code)
                        .get("index")
                        .asInt())
                .isEqualTo(1));
        game.send(0, Collections.nCopies(500, Client.json("{type: 'hurry', tick: 1}")))
                .problem(422, "too_soon");
        assertThat(win(game).at("/state/status").asString()).isEqualTo("won");
    }

    @Test
    void oneRequestBuysTenMinutesOfSimulationAndNoMore() {
        RemoteGame game = RemoteGame.start(player, RemoteGame.POOL_TUTORIAL);
        server.passTime(Duration.ofHours(2));
        game.send(0, List.of(Client.json("{type: 'wait', tick: 36001}"))).problem(422, "too_many_ticks");
        for (int part = 1; part <= 6; part++) {
            game.send(part - 1, List.of(Map.of("type", "wait", "tick", part * 36_000)))
                    .ok();
        }
        assertThat(game.current().at("/state/status").asString()).isEqualTo("ended");
        server.admin()
                .post("admin/simulations", "{level: {mode: 'pool'}, inputs: [{type: 'wait', tick: 2147483647}]}")
                .problem(422, "too_many_ticks");
    }

    @Test
    void aLossPaysNothingAndExtraReopensIt() {
        RemoteGame game = RemoteGame.start(player, server.addLevel(player, TIMED));
        server.passTime(Duration.ofMinutes(2));
        JsonNode lost =
                game.send(0, List.of(Client.json("{type: 'wait', tick: 3600}"))).ok();
        assertThat(lost.at("/state/status").asString()).isEqualTo("lost");
        assertThat(lost.at("/reward/coins").asInt()).isZero();
        assertThat(game.send(1, List.of(Client.json("{type: 'booster', booster: 'extra', tick: 3600}")))
                        .ok()
                        .at("/state/deadline")
                        .asInt())
                .isEqualTo(5400);
    }

    @Test
    void aSimulationGetsTheCurrentConfigAndTheFreeSets() {
        JsonNode simulated = server.admin()
                .post("admin/simulations", "{level: " + TIMED + ", inputs: [{type: 'wait', tick: 600}]}")
                .ok();
        assertThat(simulated.at("/state/objects").findValuesAsString("set"))
                .containsExactly("fruits", "fruits", "fruits");
        server.admin()
                .post("admin/simulations", "{level: " + TIMED.replace("60", "5") + "}")
                .problem(422, "bad_level");
        server.admin().post("admin/simulations", "{level: {maxObjectLevel: 6}}").problem(422, "bad_level");
    }

    private List<String> setsInPlay() {
        return RemoteGame.start(player, RemoteGame.POOL_TUTORIAL)
                .started()
                .get("sets")
                .findValuesAsString("type");
    }

    private JsonNode win(RemoteGame game) {
        server.passTime(Duration.ofMinutes(5));
        return game.sendAll(game.botInputs());
    }
}
