package dev.gemfall.server.game.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.game.store.GameStore;
import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.SocketClient;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;

/** A game's first batch goes to the referee, and those after it take the fast lane. */
@ExtendWith(TestServer.Extension.class)
class InputFastPathTest {
    private static final List<Map<String, Object>> WAIT = List.of(Map.of("type", "wait"));

    private final TestServer server;
    private final Client player;
    private final RemoteGame game;

    InputFastPathTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
        game = begun(player);
    }

    @Test
    void aMoveOverTheSocketCostsOneStatement() {
        try (SocketClient socket = new SocketClient(player)) {
            assertThat(server.statementsFor(() ->
                            assertThat(send(socket, 1).get("sequence").asInt()).isEqualTo(2)))
                    .isOne();
        }
    }

    @Test
    void aTokenThatWasRevokedMeanwhileLogsNothing() {
        UUID id = player.id();
        try (SocketClient socket = new SocketClient(player)) {
            send(socket, 1);
            player.postRaw("auth/logout", "").ok();

            assertThat(send(socket, 2).at("/problem/code").asString()).isEqualTo("not_signed_in");
        }
        assertThat(server.sql()
                        .sql("SELECT sequence FROM game WHERE creator_id = ?")
                        .param(id)
                        .query(Integer.class)
                        .single())
                .isEqualTo(2);
    }

    @Test
    void norDoesABanThatThisNodeHasNotHeardOf() {
        UUID id = player.id();
        try (SocketClient socket = new SocketClient(player)) {
            server.sql()
                    .sql("UPDATE player SET banned = 'Elsewhere' WHERE id = ?")
                    .param(id)
                    .update();

            assertThat(send(socket, 1).at("/problem/code").asString()).isEqualTo("banned");
        }
    }

    @Test
    void anotherPlayerCannotUseIt(Client other) {
        new RemoteGame(other, game.started()).send(1, WAIT).problem(404, "no_such_game");
    }

    @Test
    void anAbandonedGameTakesNoMore() {
        player.delete(game.path()).ok();

        game.send(1, WAIT).problem(422, "game_abandoned");
    }

    @Test
    void messagesThatAreSentAheadAreAnsweredInOrder() throws InterruptedException {
        try (SocketClient socket = new SocketClient(player)) {
            for (int sequence = 1; sequence <= 20; sequence++) {
                socket.tell(SocketClient.inputs(game, sequence, WAIT));
                socket.tell("{\"type\": \"ping\"}");
            }
            for (int sequence = 1; sequence <= 20; sequence++) {
                assertThat(socket.next().get("sequence").asInt()).isEqualTo(sequence + 1);
                assertThat(socket.next().get("type").asString()).isEqualTo("ok");
            }
        }
    }

    @Test
    void ofDifferentBatchesAtOneSequenceExactlyOneIsLogged() {
        List<Map<String, Object>> move = game.botInputs().subList(0, 1);

        List<Integer> statuses = AtOnce.times(
                8, index -> game.send(1, index % 2 == 0 ? WAIT : move).status());

        assertThat(statuses).filteredOn(status -> status == 200).hasSize(4);
        assertThat(statuses).filteredOn(status -> status == 409).hasSize(4);
        assertThat(game.current().get("sequence").asInt()).isEqualTo(2);
    }

    @Test
    void aGameThatATransactionHoldsKeepsNoOtherWaiting(Client neighbour) {
        RemoteGame other = begun(neighbour);
        CompletableFuture<Answer> held = server.bean(TransactionTemplate.class).execute(transaction -> {
            server.bean(GameStore.class).hold(List.of(UUID.fromString(game.id())));
            CompletableFuture<Answer> waiting = CompletableFuture.supplyAsync(() -> game.send(1, WAIT));
            IntStream.rangeClosed(1, 20)
                    .forEach(sequence -> other.send(sequence, WAIT).ok());
            assertThat(waiting).isNotDone();
            return waiting;
        });

        assertThat(held.join().ok().get("sequence").asInt()).isEqualTo(2);
    }

    private static RemoteGame begun(Client player) {
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        game.send(0, WAIT).ok();
        return game;
    }

    private JsonNode send(SocketClient socket, int sequence) {
        try {
            return socket.ask(SocketClient.inputs(game, sequence, WAIT));
        } catch (InterruptedException interrupted) {
            throw new AssertionError(interrupted);
        }
    }
}
