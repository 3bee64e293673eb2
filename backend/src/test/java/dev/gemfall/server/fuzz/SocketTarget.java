package dev.gemfall.server.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.SocketClient;
import dev.gemfall.server.testing.TestServer;
import java.util.Map;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/**
 * Each line is a message on a real socket, and gets an answer that is no failure of the server's. In a line,
 * {@code $BOARD} and {@code $POOL} stand for the ids of the player's games, and {@code $LINK} for the board's link.
 */
final class SocketTarget implements Target {
    private static final Set<String> UNASKED = Set.of("update", "pointer", "unfollowed");

    private final TestServer server;
    private Client player;
    private Map<String, String> placeholders;

    SocketTarget(TestServer server) {
        this.server = server;
        startGames();
    }

    @Override
    public void take(byte[] input) throws InterruptedException {
        String messages = new String(input, UTF_8);
        for (Map.Entry<String, String> placeholder : placeholders.entrySet()) {
            messages = messages.replace(placeholder.getKey(), placeholder.getValue());
        }
        boolean played = false;
        try (SocketClient socket = new SocketClient(player)) {
            for (String message : messages.lines().toList()) {
                socket.tell(message);
                JsonNode answer = socket.until(next -> !UNASKED.contains(type(next)));
                assertThat(type(answer)).as("%s to %s", answer, message).isIn("ok", "accepted", "refused");
                assertThat(answer.at("/problem/status").asInt(0))
                        .as("%s to %s", answer, message)
                        .isLessThan(500);
                played |= type(answer).equals("accepted");
            }
        }
        if (played) {
            startGames();
        }
    }

    /** So that every input finds the games at their start. */
    private void startGames() {
        player = server.stranger().asGuest();
        RemoteGame board = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        RemoteGame pool = RemoteGame.start(player, RemoteGame.POOL_TUTORIAL);
        placeholders = Map.of("$BOARD", board.id(), "$POOL", pool.id(), "$LINK", board.share());
    }

    private static String type(JsonNode message) {
        return message.path("type").asString();
    }
}
