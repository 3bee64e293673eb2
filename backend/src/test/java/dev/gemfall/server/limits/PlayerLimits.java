package dev.gemfall.server.limits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Answer;
import dev.gemfall.server.testing.AtOnce;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.RemoteLevel;
import dev.gemfall.server.testing.SocketClient;
import java.io.IOException;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The limits in docs/apps/limits.md and docs/apps/websocket.md on what a player sends. */
public abstract class PlayerLimits {
    private static final Map<String, String> WAIT = Map.of("type", "wait");
    private static final String PING = "{\"type\": \"ping\"}";

    private final SmallServer server;
    private final Client player;

    protected PlayerLimits(SmallServer server) {
        this.server = server;
        player = guest();
    }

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
        server.admin()
                .with("Idempotency-Key", "for hammers")
                .post("admin/players/" + player.id() + "/grants", "{coins: 100000, reason: 'For hammers'}")
                .ok();

        Edge.ofInvalid(quantity -> player.with("Idempotency-Key", "order " + quantity)
                        .post("purchases", Map.of("item", "hammer", "expectedPrice", 900, "quantity", quantity)))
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
    void theInputsOfAGame() throws IOException, SQLException {
        RemoteGame game = startEndlessGame(player);
        List<Map<String, Object>> moves = game.botInputs(60_001);
        game.sendAll(moves.subList(0, 59_999));

        new Edge(count -> game.send(59_999, moves.subList(59_999, count)), 422, "too_many_inputs").takesAtMost(60_000);

        JsonNode stored = JsonMapper.shared().valueToTree(moves.subList(0, 60_000));
        assertThat(game.current().get("inputs").equals(stored)).isTrue();
        assertThat(player.get("me/export").ok().at("/games/0/inputs").equals(stored))
                .isTrue();
    }

    @Test
    void theInputsOfAGameThatChangeNothing() {
        RemoteGame game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        game.sendAll(waits(499));

        new Edge(count -> game.send(499, waits(count - 499)), 422, "too_many_inputs").takesAtMost(500);
    }

    @Test
    void aPlayerWithMillionsOfInputsStoredDoesNotFillTheHeap() throws IOException, SQLException {
        UUID id = player.id();
        server.execute("""
                WITH games AS (
                    INSERT INTO game (id, creator_id, kind, mode, revision_id, seed, rules_version, sequence, status, open, started_at, played_at)
                    SELECT gen_random_uuid(), '%s', 'listed', 'match', revision_id, n, 1, 60000, 'playing', false, now(), now()
                    FROM generate_series(1, 40) n, level WHERE level.id = '%s' RETURNING *),
                seated AS (INSERT INTO participant (game_id, player_id, game_started_at) SELECT id, creator_id, started_at FROM games)
                INSERT INTO input_batch (game_id, sequence, player_id, inputs)
                SELECT id, 500 * batch, creator_id, to_json(array_fill('{"type":"wait"}'::json, ARRAY[500]))
                FROM games, generate_series(0, 119) batch""".formatted(id, RemoteGame.FIRST_LEVEL));
        List<String> routes = Stream.concat(
                        Collections.nCopies(5, "me/export").stream(),
                        player.get("me/games").ok().findValuesAsString("id").stream()
                                .map(game -> "games/" + game))
                .toList();

        List<Answer> answers = AtOnce.times(routes.size(), route -> getWhenThereIsRoom(routes.get(route)));

        assertThat(answers).hasSize(45).allSatisfy(answer -> {
            assertThat(answer.status()).isEqualTo(200);
            assertThat(answer.response().body().length()).isGreaterThan(60_000 * "{'type':'wait'}".length());
        });
        guest().get("me").ok();
    }

    /** On a busy machine a request may wait too long for a connection, and is then told to come again. */
    private Answer getWhenThereIsRoom(String route) {
        Answer answer = player.get(route);
        for (int again = 0; again < 5 && answer.status() == 503; again++) {
            answer = player.get(route);
        }
        return answer;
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
        Stream.generate(this::guest).limit(3).forEach(room::joinedBy);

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
    void howFarBehindAFollowerMayBegin() throws InterruptedException, IOException, SQLException {
        RemoteGame game = startEndlessGame(player);
        String link = game.share();
        game.sendAll(game.botInputs(2001));

        try (SocketClient watcher = new SocketClient(guest())) {
            assertThat(watcher.ask(SocketClient.following(game, link, 0))
                            .at("/problem/code")
                            .asString())
                    .isEqualTo("sequence_conflict");
            assertThat(watcher.follow(game, link, 1).get("sequence").asInt()).isEqualTo(2001);
        }
    }

    private RemoteGame startEndlessGame(Client player) throws IOException, SQLException {
        String level =
                RemoteLevel.published(server.admin(), RemoteLevel.ENDLESS).id();
        server.execute("INSERT INTO begun_level VALUES ('%s', '%s')".formatted(player.id(), level));
        return RemoteGame.start(player, level);
    }

    private Client guest() {
        return server.stranger().asGuest();
    }

    private Answer register(String name, String password) {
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
