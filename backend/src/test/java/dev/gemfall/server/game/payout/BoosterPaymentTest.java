package dev.gemfall.server.game.payout;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.TestServer;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class BoosterPaymentTest {
    private static final JsonNode HAMMER = Client.json("{type: 'booster', booster: 'hammer', at: [1, 1]}");

    private final TestServer server;
    private final Client player;
    private final RemoteGame game;

    BoosterPaymentTest(TestServer server, Client player) {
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

        assertThat(player.stock("hammer")).isEqualTo(2);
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
        assertThat(player.stock("hammer")).isEqualTo(3);
        assertThat(game.current()).isEqualTo(game.started());

        game.send(0, Collections.nCopies(3, HAMMER)).ok();
        assertThat(player.stock("hammer")).isZero();
    }

    @Test
    void aBoosterThatWouldDoNothingIsNotSpent() {
        game.send(0, List.of(Client.json("{type: 'booster', booster: 'hammer', at: [0, 0]}")))
                .problem(422, "no_effect");
        assertThat(player.stock("hammer")).isEqualTo(3);
    }

    @Test
    void aLostGameTakesOnlyExtra() {
        game.send(0, game.botInputs()).ok();
        game.send(1, List.of(HAMMER)).problem(422, "game_over");

        JsonNode state = game.send(1, List.of(Client.json("{type: 'booster', booster: 'extra'}")))
                .ok()
                .get("state");
        assertThat(state.get("movesLeft").asInt()).isEqualTo(5);
        assertThat(player.stock("extra")).isEqualTo(2);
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

    @Test
    void withNoneInStockExtraIsBoughtAtThePriceThatWasShownWhichRisesWithinAGame() {
        server.give(player, "extra", -2);
        server.give(player, "coins", 700);
        loseAndSend("{type: 'booster', booster: 'extra', expectedPrice: 300}").ok();
        assertThat(List.of(player.stock("extra"), player.coins()))
                .as("stock goes first")
                .containsExactly(0, 900);

        assertThat(loseAndSend("{type: 'booster', booster: 'extra'}")
                        .problem(422, "out_of_boosters")
                        .get("price")
                        .asInt())
                .isEqualTo(300);
        int sequence = game.current().get("sequence").asInt();
        AtOnce.times(
                10,
                i -> game.send(
                                sequence,
                                List.of(Client.json("{type: 'booster', booster: 'extra', expectedPrice: 300}")))
                        .ok());
        assertThat(player.coins()).isEqualTo(600);

        loseAndSend("{type: 'booster', booster: 'extra', expectedPrice: 300}").problem(422, "price_changed");
        assertThat(game.current().at("/terms/extraPrice").asInt()).isEqualTo(500);
        loseAndSend("{type: 'booster', booster: 'extra', expectedPrice: 500}").ok();
        assertThat(loseAndSend("{type: 'booster', booster: 'extra', expectedPrice: 700}")
                        .problem(422, "not_enough_coins")
                        .get("missing")
                        .asInt())
                .isEqualTo(600);
        assertThat(game.current().at("/state/status").asString()).isEqualTo("lost");
    }

    @Test
    void oneBoosterCannotServeTwoGames() {
        server.give(player, "extra", -2);
        RemoteGame pool = RemoteGame.start(
                player, server.addLevel(player, "{duration: 2, maxObjectLevel: 0, maxProducedObjectCount: 2}"));
        // While it is listed, the shop would sell other tests a set of one tier.
        new RemoteLevel(server.admin(), pool.started().get("levelId").asString())
                .act("retire", "{}")
                .ok();
        pool.send(0, List.of(Client.json("{type: 'wait', tick: 120}"))).ok();
        game.send(0, game.botInputs()).ok();
        List<JsonNode> extra = List.of(Client.json("{type: 'booster', booster: 'extra', tick: 120}"));
        assertThat(AtOnce.times(2, i -> (i == 0 ? game : pool).send(1, extra).status()))
                .containsExactlyInAnyOrder(200, 422);
        assertThat(player.stock("extra")).isZero();
    }

    private Answer loseAndSend(String input) {
        while (game.current().at("/state/status").asString().equals("playing")) {
            game.playHint();
        }
        return game.send(game.current().get("sequence").asInt(), List.of(Client.json(input)));
    }
}
