package dev.gemfall.server.game.websocket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.SocketClient;
import dev.gemfall.server.testing.TestServer;
import java.net.http.WebSocketHandshakeException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

@ExtendWith(TestServer.Extension.class)
class PlaySocketHandlerTest {
    private final Client player;
    private final RemoteGame game;
    private final List<Map<String, Object>> moves;

    PlaySocketHandlerTest(Client player) {
        this.player = player;
        game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        moves = game.botInputs();
    }

    @Test
    void theSocketAndRestShareOneSequence() throws InterruptedException {
        try (SocketClient socket = new SocketClient(player)) {
            socket.tell(SocketClient.inputs(game, 0, moves.subList(0, 1)));
            socket.tell(SocketClient.inputs(game, 1, moves.subList(1, 2)));
            assertThat(List.of(socket.next(), socket.next()))
                    .extracting(answer -> answer.get("sequence").asInt())
                    .containsExactly(1, 2);
            game.send(2, moves.subList(2, 3)).ok();

            JsonNode won = socket.ask(SocketClient.inputs(game, 0, moves) + " ".repeat(5000));
            assertThat(won.get("type").asString()).isEqualTo("accepted");
            assertThat(won.get("game").asString()).isEqualTo(game.id());
            assertThat(won.at("/reward/coins").asInt()).isPositive().isEqualTo(player.earned());
        }
    }

    @Test
    void refusalsHaveTheCodesOfRestAndLeaveTheSocketOpen(Client other) throws InterruptedException {
        Map<String, String> codes = Map.of(
                "{",
                "malformed_json",
                "null",
                "invalid_request",
                "{\"type\": \"cheat\"}",
                "invalid_request",
                "{\"type\": \"inputs\", \"game\": \"x\"}",
                "invalid_request",
                SocketClient.inputs(game, 0, List.of()),
                "invalid_request",
                SocketClient.inputs(game, 5, moves),
                "sequence_conflict",
                SocketClient.inputs(game, 0, List.of(Map.of("type", "rewind"))),
                "practice_only",
                SocketClient.inputs(RemoteGame.start(other, RemoteGame.FIRST_LEVEL), 0, moves),
                "no_such_game");
        try (SocketClient socket = new SocketClient(player)) {
            for (Map.Entry<String, String> refusal : codes.entrySet()) {
                assertThat(socket.ask(refusal.getKey()).at("/problem/code").asString())
                        .as(refusal.getKey())
                        .isEqualTo(refusal.getValue());
            }
        }
        assertThat(game.current()).isEqualTo(game.started());
    }

    @Test
    void aSocketNeedsATokenAndWithACookieTheSitesOwnOrigin(TestServer server) {
        Client browser = server.stranger().with("Cookie", "gemfall=" + player.token());

        assertThat(refusedHandshake(server.stranger())).isEqualTo(401);
        assertThat(refusedHandshake(browser.with("Origin", "https://elsewhere.example")))
                .isEqualTo(403);
        new SocketClient(browser.with("Origin", server.address().toString())).close();
    }

    private static int refusedHandshake(Client client) {
        RuntimeException failure = catchThrowableOfType(RuntimeException.class, () -> new SocketClient(client).close());
        return ((WebSocketHandshakeException) failure.getCause()).getResponse().statusCode();
    }

    @Test
    void aConnectionThatHasServedManyRequestsIsNotClosedUnderTheNextWhichMayBeAHandshake() {
        assertThat(IntStream.range(0, 300)
                        .mapToObj(request ->
                                player.get("/actuator/health/liveness").header("Connection")))
                .doesNotContain("close");
    }
}
