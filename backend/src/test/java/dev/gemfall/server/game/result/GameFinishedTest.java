package dev.gemfall.server.game.result;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class GameFinishedTest {
    private static final List<JsonNode> EXTRA = List.of(Client.json("{type: 'booster', booster: 'extra'}"));

    private final TestServer server;
    private final Client player;
    private final List<GameFinished> heard = new CopyOnWriteArrayList<>();

    GameFinishedTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
    }

    @Test
    void aWinIsPublishedOnceHoweverOftenItIsSent() {
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        List<Map<String, Object>> moves = game.botInputs();

        server.listening(
                GameFinished.class,
                heard::add,
                () -> AtOnce.times(6, any -> game.send(0, moves).ok()));

        JsonNode state = game.current().get("state");
        assertThat(heard).singleElement().satisfies(finished -> {
            assertThat(finished.isWon() && finished.isFirstEnd()).isTrue();
            assertThat(finished.players()).map(Seat::player).containsExactly(player.id());
            assertThat(finished.result().score()).isEqualTo(state.get("score").asInt());
            assertThat(finished.result().stars()).isEqualTo(state.get("stars").asInt());
            assertThat(finished.newlyCleared())
                    .isNotEmpty()
                    .isEqualTo(cleared(state, game.localNow().result().cleared().get("bonuses")));
        });
    }

    @Test
    void aGameThatAnExtraReopensReportsEachGemOnceAndCountsAsOneLoss() {
        RemoteGame game = RemoteGame.start(player, server.addLevel(player, "{moves: 1, targetScore: 99999}"));
        double lostBefore = countOf("lost");
        double abandonedBefore = countOf("abandoned");

        server.listening(GameFinished.class, heard::add, () -> {
            game.send(0, game.botInputs()).ok();
            game.send(1, EXTRA).ok();
            for (int sequence = 2; sequence < 7; sequence++) {
                game.send(
                                sequence,
                                List.of(player.get(game.path() + "/hint").ok().get("input")))
                        .ok();
            }
        });
        player.delete(game.path()).ok();

        Map<String, Integer> total = new HashMap<>();
        heard.forEach(
                finished -> finished.newlyCleared().forEach((what, count) -> total.merge(what, count, Integer::sum)));
        assertThat(heard).map(GameFinished::isFirstEnd).containsExactly(true, false);
        assertThat(total).isEqualTo(cleared(game.current().get("state"), 0));
        assertThat(List.of(countOf("lost") - lostBefore, countOf("abandoned") - abandonedBefore))
                .containsExactly(1.0, 0.0);
    }

    @Test
    void aListenerThatFailsTakesTheWinAndItsPayoutBack() {
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        List<Map<String, Object>> moves = game.botInputs();

        server.listening(
                GameFinished.class,
                finished -> {
                    throw new Problem(ErrorCode.GAME_BUSY, "Refused by a test.");
                },
                () -> game.send(0, moves).problem(429, "game_busy"));

        assertThat(game.current()).isEqualTo(game.started());
        assertThat(player.earned()).isZero();
        assertThat(game.send(0, moves).ok().at("/reward/coins").asInt())
                .isPositive()
                .isEqualTo(player.earned());
    }

    /** Of a game with only gems. */
    private static Map<String, Integer> cleared(JsonNode state, int bonuses) {
        Map<String, Integer> cleared = new HashMap<>(Map.of("bonuses", bonuses));
        state.get("cleared").forEachEntry((gem, count) -> {
            cleared.put(gem, count.asInt());
            cleared.merge("gems", count.asInt(), Integer::sum);
        });
        return cleared;
    }

    private double countOf(String event) {
        return server.bean(MeterRegistry.class)
                .counter("gemfall.games", "event", event, "kind", "listed", "mode", "match")
                .count();
    }
}
