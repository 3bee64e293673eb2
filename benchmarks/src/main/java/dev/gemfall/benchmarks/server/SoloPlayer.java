package dev.gemfall.benchmarks.server;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Kit;
import dev.gemfall.rules.game.Level;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import dev.gemfall.rules.match.MatchGame;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.rules.match.engine.Move;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A guest who plays one ranked game over a socket, an input a message, and checks each answer against their own copy of it. */
final class SoloPlayer implements LoadGenerator.Player {
    private static final Pattern DRAW = Pattern.compile("\"draws\":\\[(\\d+)");

    private final WebSocketConnection socket;
    private final String id;
    private final Game game;
    private final Random random;
    private int sequence;

    SoloPlayer(URI server, HttpConnection api, String level, Random random) {
        this.random = new Random(random.nextLong());
        String token = api.newGuest();
        JsonNode started = JsonMapper.shared()
                .readTree(api.post(token, "games", "{\"level\": \"" + level + "\", \"ranked\": true}")
                        .join());
        id = started.get("id").asString();
        Level played = Levels.read(JsonMapper.shared().treeToValue(started.get("level"), Object.class))
                .with(JsonMapper.shared().treeToValue(started, Kit.class));
        game = Replay.of(played, started.get("seed").asInt(), Stakes.REAL, List.of());
        socket = new WebSocketConnection(
                URI.create("ws://" + server.getAuthority() + "/api/v1/ws"),
                Map.of("Authorization", "Bearer " + token),
                message -> true);
    }

    int acknowledged() {
        return sequence;
    }

    /** Asks for no more than the hash, as the web client does. */
    @Override
    public CompletableFuture<?> ask() {
        return move(false);
    }

    CompletableFuture<?> move(boolean wantsState) {
        Input input = nextInput();
        return socket.ask("{\"type\":\"inputs\",\"game\":\"" + id + "\",\"sequence\":" + sequence
                        + ",\"tentative\":true,\"events\":false,\"state\":" + wantsState + ",\"inputs\":["
                        + JsonMapper.shared().writeValueAsString(input.toTree())
                        + "]}")
                .thenAccept(answer -> {
                    Matcher draw = DRAW.matcher(answer);
                    boolean drawn = draw.find();
                    game.play(drawn ? input.withDraw(Integer.valueOf(draw.group(1))) : input);
                    if (drawn != input.takesDraw()
                            || !answer.contains("\"accepted\"")
                            || !answer.contains(game.hash())) {
                        throw new IllegalStateException("Not the expected game: " + answer);
                    }
                    sequence++;
                });
    }

    /** A random legal move on a board. In the pool, half a second passes, in which objects drop and settle. */
    private Input nextInput() {
        if (game instanceof MatchGame board) {
            int[] moves = new int[Move.MOST];
            return MatchInput.of(moves[random.nextInt(board.listMoves(moves))], Input.NO_TICK);
        }
        return game.readInput(Map.of("type", "wait", "tick", (sequence + 1) * Input.TICKS_PER_SECOND / 2));
    }
}
