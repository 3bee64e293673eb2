package dev.gemfall.server.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class BoostersTest {
    private static final JsonNode HAMMER = Client.json("{type: 'booster', booster: 'hammer', at: [1, 1]}");

    private final TestServer server;
    private final Client player;
    private final RemoteGame game;

    BoostersTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
        game = RemoteGame.start(
                player,
                server.addLevel(
                        player,
                        "{moves: 1, targetScore: 99999, tiles: ['# . . . .', '. . . . .', '. . . . .', '. . . . .', '. . . . .']}"));
    }

    @Test
    void aBoosterIsSpentOnceWithTheInputThatUsesIt() {
        AtOnce.times(10, i -> game.send(0, List.of(HAMMER)).ok());

        assertThat(stock("hammer")).isEqualTo(2);
        JsonNode entry = player.get("me/ledger").ok().at("/items/0");
        assertThat(List.of(
                        entry.get("asset").asString(),
                        entry.get("amount").asInt(),
                        entry.get("reason").asString()))
                .containsExactly("hammer", -1, "booster");
    }

    @Test
    void aBatchWithOneBoosterTooManySpendsNone() {
        assertThat(game.send(0, Collections.nCopies(4, HAMMER))
                        .problem(422, "out_of_boosters")
                        .get("index")
                        .asInt())
                .isEqualTo(3);
        assertThat(stock("hammer")).isEqualTo(3);
        assertThat(game.current()).isEqualTo(game.started());

        game.send(0, Collections.nCopies(3, HAMMER)).ok();
        assertThat(stock("hammer")).isZero();
    }

    @Test
    void aBoosterThatWouldDoNothingIsNotSpent() {
        game.send(0, List.of(Client.json("{type: 'booster', booster: 'hammer', at: [0, 0]}")))
                .problem(422, "no_effect");
        assertThat(stock("hammer")).isEqualTo(3);
    }

    @Test
    void aLostGameTakesOnlyExtra() {
        game.send(0, game.botInputs()).ok();
        game.send(1, List.of(HAMMER)).problem(422, "game_over");

        JsonNode state = game.send(1, List.of(Client.json("{type: 'booster', booster: 'extra'}")))
                .ok()
                .get("state");
        assertThat(state.get("movesLeft").asInt()).isEqualTo(5);
        assertThat(stock("extra")).isEqualTo(2);
        assertThat(player.get("me").ok().at("/openGames/0/status").asString()).isEqualTo("playing");
    }

    @Test
    void aTimedLevelIsLostByAWaitThatTheServersClockAllows() {
        RemoteGame timed = RemoteGame.start(player, server.addLevel(player, "{seconds: 600, targetScore: 99999}"));
        List<JsonNode> timeUp = List.of(Client.json("{type: 'wait', tick: 36000}"));

        timed.send(0, timeUp).problem(422, "clock_ahead");
        server.passTime(Duration.ofMinutes(10));
        assertThat(timed.send(0, timeUp).ok().at("/state/status").asString()).isEqualTo("lost");
    }

    private int stock(String booster) {
        return player.get("me").ok().get("boosters").get(booster).asInt();
    }
}
