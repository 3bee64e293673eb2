package dev.gemfall.server.game.websocket;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.gemfall.server.core.web.limit.SwitchedRateLimits;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.SocketClient;
import dev.gemfall.server.testing.TestServer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;

/** Each bad client follows the same game as a good one, which must go on getting every move. */
@ExtendWith(TestServer.Extension.class)
class BadClientsTest {
    private static final List<Object> WAIT = List.of(Map.of("type", "wait"));
    private static final String PING = "{\"type\": \"ping\"}";

    private final Client bad;
    private final RemoteGame game;
    private final String link;
    private final SocketClient good;
    private int sequence;

    BadClientsTest(TestServer server, Client player, Client watcher, Client bad) throws InterruptedException {
        this.bad = bad;
        game = RemoteGame.start(player, server.addLevel(player, RemoteLevel.ENDLESS));
        link = game.share();
        good = new SocketClient(watcher);
        good.follow(game, link, 0);
    }

    @AfterEach
    void theGoodClientStillGetsMoves() throws InterruptedException {
        try (good) {
            move(WAIT);
        }
    }

    @Test
    void oneThatNeverReadsIsClosed() throws IOException, InterruptedException {
        List<Map<String, Object>> moves = game.botInputs(2000);
        for (int batch = 0; batch < 3; batch++) {
            move(moves.subList(sequence, sequence + 500));
        }
        try (RawSocket deaf = new RawSocket(bad)) {
            // Each round asks for 60 KB. A server that waited for this client would never send the move.
            while (deaf.tell(SocketClient.following(game, link, 0))) {
                move(moves.subList(sequence, sequence + 1));
                assertThat(sequence).as("the moves before it is closed").isLessThan(2000);
            }
        }
    }

    @Test
    void oneThatFloodsIsWarnedAndThenClosed(TestServer server) throws InterruptedException {
        try (SocketClient flooder = new SocketClient(bad)) {
            flooder.follow(game, link, 0);
            List<JsonNode> answers = new ArrayList<>();

            server.bean(SwitchedRateLimits.class)
                    .during(() -> assertThatCode(() -> {
                                do {
                                    answers.add(flooder.ask(PING));
                                } while (!answers.get(answers.size() - 1).has("closed") && answers.size() < 20_000);
                                move(WAIT);
                            })
                            .doesNotThrowAnyException());

            assertThat(answers)
                    .anyMatch(answer -> answer.at("/problem/code").asString().equals("rate_limited"));
            assertThat(answers.get(answers.size() - 1).path("closed").asInt()).isEqualTo(1008);
        }
    }

    @Test
    void oneThatSendsTooLargeAFrameIsClosed() throws InterruptedException {
        try (SocketClient wordy = new SocketClient(bad)) {
            wordy.follow(game, link, 0);

            assertThat(wordy.ask(PING + " ".repeat(ApiPaths.LARGEST_BODY - PING.length()))
                            .get("type")
                            .asString())
                    .isEqualTo("ok");
            assertThat(wordy.ask(" ".repeat(ApiPaths.LARGEST_BODY + 1))
                            .get("closed")
                            .asInt())
                    .isEqualTo(1009);
        }
    }

    @Test
    void oneSocketTooManyClosesTheOldest() throws InterruptedException {
        List<SocketClient> sockets = new ArrayList<>();
        for (int i = 0; i <= SocketRegistry.MOST_FOR_A_PLAYER; i++) {
            sockets.add(new SocketClient(bad));
            sockets.get(i).ask(PING);
        }

        assertThat(sockets.get(0).next().get("closed").asInt()).isEqualTo(1008);
        assertThat(sockets.get(1).ask(PING).get("type").asString()).isEqualTo("ok");
        sockets.forEach(SocketClient::close);
    }

    private void move(List<?> inputs) throws InterruptedException {
        sequence = game.send(sequence, inputs).ok().get("sequence").asInt();
        assertThat(good.next().get("sequence").asInt()).isEqualTo(sequence);
    }
}
