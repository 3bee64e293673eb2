package dev.gemfall.server.game.websocket;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.SocketClient;
import dev.gemfall.server.testing.TestServer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(TestServer.Extension.class)
class FollowingTest {
    private static final String POINTER = "{\"type\": \"pointer\", \"picked\": [1, 2], \"cursor\": null}";

    private final Client player;
    private final Client watcher;
    private final RemoteGame game;
    private final List<Map<String, Object>> moves;

    FollowingTest(Client player, Client watcher) {
        this.player = player;
        this.watcher = watcher;
        game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        moves = game.botInputs();
    }

    @Test
    void aWatcherGetsWhatTheyLackAndThenEachMove() throws InterruptedException {
        game.send(0, moves.subList(0, 2)).ok();
        try (SocketClient socket = new SocketClient(watcher)) {
            JsonNode missed = socket.follow(game, game.share(), 1);
            assertThat(missed.get("turns")).isEqualTo(turn(1, moves.subList(1, 2)));

            JsonNode won = game.send(2, moves.subList(2, moves.size())).ok();

            JsonNode update = socket.next();
            assertThat(update.get("turns")).isEqualTo(turn(2, moves.subList(2, moves.size())));
            assertThat(update.get("state")).isEqualTo(won.get("state"));
            assertThat(update.get("open").asBoolean()).isFalse();
        }
        assertThat(watcher.get("watch/" + game.share()).ok().at("/reward/coins").asInt())
                .isZero();
    }

    @Test
    void aWatcherCannotMoveOrPointOrShare() throws InterruptedException {
        RemoteGame room = RemoteGame.openRoom(player, RemoteGame.FIRST_LEVEL);
        for (RemoteGame watched : List.of(game, room)) {
            try (SocketClient socket = new SocketClient(watcher)) {
                socket.follow(watched, watched.share(), 0);

                assertThat(code(socket.ask(SocketClient.inputs(watched, 0, moves.subList(0, 1)))))
                        .isEqualTo("no_such_game");
                assertThat(code(socket.ask(POINTER))).isEqualTo("no_such_game");
            }
            new RemoteGame(watcher, watched.started())
                    .send(0, moves.subList(0, 1))
                    .problem(404, "no_such_game");
            watcher.delete(watched.path() + "/link").problem(404, "no_such_game");
            assertThat(watched.current().get("sequence").asInt()).isZero();
        }
    }

    @Test
    void onlyItsOwnLinkOpensAGame() throws InterruptedException {
        String ofAnother = RemoteGame.start(watcher, RemoteGame.FIRST_LEVEL).share();
        String link = game.share();
        try (SocketClient socket = new SocketClient(watcher)) {
            assertThat(code(socket.ask(SocketClient.following(game, ofAnother, 0))))
                    .isEqualTo("no_such_link");
            assertThat(code(socket.ask(SocketClient.following(game, null, 0)))).isEqualTo("no_such_game");
            assertThat(code(socket.ask(SocketClient.following(game, link, 1)))).isEqualTo("sequence_conflict");
        }
        watcher.get("replays/" + game.id()).problem(404, "no_such_game");
        assertThat(player.get("replays/" + game.id()).ok().get("link").asString())
                .isEqualTo(link);
    }

    @Test
    void withdrawingTheLinkSendsWatchersAwayForGood() throws InterruptedException {
        String link = game.share();
        try (SocketClient socket = new SocketClient(watcher)) {
            socket.follow(game, link, 0);

            player.delete(game.path() + "/link").ok();

            assertThat(socket.next())
                    .isEqualTo(Client.json("{type: 'unfollowed', game: '" + game.id() + "', code: 'no_such_link'}"));
        }
        assertThat(game.share()).isNotEqualTo(link);
        watcher.get("watch/" + link).problem(404, "no_such_link");
    }

    @Test
    void watchersHearThatAGameWasAbandoned() throws InterruptedException {
        try (SocketClient socket = new SocketClient(watcher)) {
            socket.follow(game, game.share(), 0);

            RemoteGame.start(player, "daily");

            assertThat(socket.next().get("open").asBoolean()).isFalse();
        }
    }

    @Test
    void todaysChallengeIsSharedOnlyFromTomorrow(TestServer server) {
        server.startNextDay();
        RemoteGame challenge = RemoteGame.start(player, "daily");
        player.put(challenge.path() + "/link", Map.of()).problem(403, "replay_hidden");

        server.startNextDay();

        watcher.get("watch/" + challenge.share()).ok();
    }

    @Test
    void playersSeeEachOtherComePointMoveAndGo(Client friend) throws InterruptedException {
        RemoteGame room = RemoteGame.openRoom(player, RemoteGame.FIRST_LEVEL);
        try (SocketClient mine = new SocketClient(player);
                SocketClient theirs = new SocketClient(friend)) {
            mine.follow(room, null, 0);
            RemoteGame joined = room.joinedBy(friend);
            assertThat(mine.next().get("players").findValuesAsString("seat")).containsExactly("0", "1");
            theirs.follow(joined, null, 0);

            assertThat(theirs.ask(POINTER).get("type").asString()).isEqualTo("ok");
            assertThat(mine.next())
                    .isEqualTo(Client.json(
                            "{type: 'pointer', game: '" + room.id() + "', seat: 1, picked: [1, 2], cursor: null}"));
            assertThat(code(theirs.ask(POINTER.replace("2]", "99]")))).isEqualTo("invalid_request");

            joined.playHint();
            assertThat(mine.next().at("/turns/0/seat").asInt()).isEqualTo(1);

            friend.delete(joined.path()).ok();
            assertThat(mine.next().get("players")).hasSize(1);
        }
    }

    private static String code(JsonNode answer) {
        return answer.at("/problem/code").asString();
    }

    private static JsonNode turn(int sequence, List<?> inputs) {
        return JsonMapper.shared().valueToTree(List.of(Map.of("sequence", sequence, "seat", 0, "inputs", inputs)));
    }
}
