package dev.gemfall.server.limits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.SocketClient;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

/** The limits in docs/api.md and docs/websocket.md on what a player sends. */
class PlayerLimits {
    @RegisterExtension
    static final SmallServer SERVER = SmallServer.withoutRateLimits();

    private static final Map<String, String> WAIT = Map.of("type", "wait");
    private static final String PING = "{\"type\": \"ping\"}";

    private final Client player = guest();

    @Test
    void aBodyWhetherOrNotItDeclaresItsLength() {
        IntFunction<BodyPublisher> body = size -> BodyPublishers.ofString(padded("{\"ranked\": true}", size));

        Edge.ofTooLarge(size -> player.send("PUT", "me/ranked", body.apply(size)))
                .takesAtMost(64 * SmallServer.KB);
        Edge.ofTooLarge(size -> player.send("PUT", "me/ranked", BodyPublishers.fromPublisher(body.apply(size))))
                .takesAtMost(64 * SmallServer.KB);
    }

    @Test
    void aName() {
        Edge.ofInvalid(length -> register("🌹".repeat(length), Client.PASSWORD))
                .takesAtLeast(2)
                .takesAtMost(40);
    }

    @Test
    void aPassword() {
        Edge.ofInvalid(length -> register("Rose " + length, "é".repeat(length)))
                .takesAtLeast(8)
                .takesAtMost(1000);
    }

    @Test
    void aPage() {
        Edge.ofInvalid(items -> player.get("levels?limit=" + items))
                .takesAtLeast(1)
                .takesAtMost(200);
    }

    @Test
    void aPurchase() {
        SERVER.admin()
                .with("Idempotency-Key", "for hammers")
                .post("admin/players/" + player.id() + "/grants", "{coins: 20000, reason: 'For hammers'}")
                .ok();

        Edge.ofInvalid(quantity -> player.with("Idempotency-Key", "order " + quantity)
                        .post("purchases", Map.of("item", "hammer", "expectedPrice", 150, "quantity", quantity)))
                .takesAtMost(99);
    }

    @Test
    void anIdempotencyKey() {
        Edge.ofInvalid(length -> player.with("Idempotency-Key", "k".repeat(length))
                        .post("games", Map.of("level", RemoteGame.FIRST_LEVEL)))
                .takesAtMost(200);
    }

    @Test
    void theInputsOfABatch() {
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);

        Edge.ofInvalid(count -> game.send(0, waits(count))).takesAtMost(500);
    }

    @Test
    void theInputsOfAGame() {
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        game.sendAll(waits(59_999));

        new Edge(count -> game.send(59_999, waits(count - 59_999)), 422, "too_many_inputs").takesAtMost(60_000);
        assertThat(game.current().get("inputs")).hasSize(60_000);
        player.get("me/export").ok();
    }

    @Test
    void theInputsOfATickInThePool() {
        RemoteGame game = RemoteGame.start(player, RemoteGame.POOL_TUTORIAL);

        new Edge(count -> game.send(0, Collections.nCopies(count, Map.of("type", "hurry", "tick", 1))), 422, "too_soon")
                .takesAtMost(16);
    }

    @Test
    void theSeatsOfARoom() {
        RemoteGame room = RemoteGame.openRoom(player, RemoteGame.FIRST_LEVEL);
        Stream.generate(PlayerLimits::guest).limit(3).forEach(room::joinedBy);

        room.tryToJoin(guest()).problem(409, "room_full");
    }

    @Test
    void theAgeOfTheBoardThatACoOpMoveWasMadeOn() {
        RemoteGame room = RemoteGame.openRoom(player, RemoteGame.FIRST_LEVEL);
        RemoteGame friend = room.joinedBy(guest());
        List<?> move = room.botInputs().subList(0, 1);
        IntStream.range(0, 65)
                .forEach(sequence -> room.send(sequence, List.of(Map.of("type", "wait", "tick", sequence)))
                        .ok());

        friend.send(0, move).problem(422, "board_changed");
        friend.send(1, move).ok();
    }

    @Test
    void aSocketsMessage() throws InterruptedException {
        try (SocketClient socket = new SocketClient(player)) {
            assertIsOk(socket.ask(padded(PING, 64 * SmallServer.KB)));
            assertThat(socket.ask(padded(PING, 64 * SmallServer.KB + 1))
                            .get("closed")
                            .asInt())
                    .isEqualTo(1009);
        }
    }

    @Test
    void theSocketsOfAPlayer() throws InterruptedException {
        List<SocketClient> sockets = new ArrayList<>();
        for (int i = 0; i < 16; i++) {
            sockets.add(new SocketClient(player));
            assertIsOk(sockets.get(i).ask(PING));
        }
        assertIsOk(sockets.get(0).ask(PING));

        sockets.add(new SocketClient(player));

        assertThat(sockets.get(0).next().get("closed").asInt()).isEqualTo(1008);
        sockets.forEach(SocketClient::close);
    }

    @Test
    void howFarBehindAFollowerMayBegin() throws InterruptedException {
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        String link = game.share();
        game.sendAll(waits(2001));

        try (SocketClient watcher = new SocketClient(guest())) {
            assertThat(watcher.ask(SocketClient.following(game, link, 0))
                            .at("/problem/code")
                            .asString())
                    .isEqualTo("sequence_conflict");
            assertThat(watcher.follow(game, link, 1).get("sequence").asInt()).isEqualTo(2001);
        }
    }

    private static Client guest() {
        return SERVER.stranger().asGuest();
    }

    private static Answer register(String name, String password) {
        return guest().post("auth/register", Map.of("username", name, "password", password));
    }

    private static List<?> waits(int count) {
        return Collections.nCopies(count, WAIT);
    }

    private static String padded(String json, int size) {
        return json + " ".repeat(size - json.length());
    }

    private static void assertIsOk(JsonNode message) {
        assertThat(message.path("type").asString()).as(message.toString()).isEqualTo("ok");
    }
}
