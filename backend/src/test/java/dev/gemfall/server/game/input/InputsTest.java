package dev.gemfall.server.game.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.MatchInput;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.game.store.GameStore;
import dev.gemfall.server.game.store.InputLog;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.game.store.StoredGame;
import dev.gemfall.server.testing.Client;
import dev.gemfall.server.testing.RemoteGame;
import dev.gemfall.server.testing.TestServer;
import java.net.http.HttpRequest.BodyPublishers;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@ExtendWith(TestServer.Extension.class)
class InputsTest {
    private final TestServer server;
    private final Client player;
    private final RemoteGame game;
    private final List<Map<String, Object>> moves;

    InputsTest(TestServer server, Client player) {
        this.server = server;
        this.player = player;
        game = RemoteGame.start(player, RemoteGame.FIRST_LEVEL);
        moves = game.botInputs();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {type: 'swap', from: [0, 0], to: [1, 1]}   | not_neighbours
            {type: 'swap', from: [0, 0], to: [0, 2]}   | not_neighbours
            {type: 'swap', from: [6, 0], to: [7, 0]}   | off_board
            {type: 'swap', from: [0, -1], to: [0, 0]}  | off_board
            {type: 'swap', from: [0, 0]}               | malformed_input
            {type: 'win', score: 99999}                | malformed_input
            'swap'                                     | malformed_input
            {type: 'tap', at: [0, 0]}                  | not_a_bonus
            {type: 'booster', booster: 'extra'}        | no_effect
            {type: 'rewind'}                           | practice_only
            {type: 'shuffle'}                          | practice_only
            {type: 'restart'}                          | practice_only
            {type: 'wait', tick: 2000000000}           | clock_ahead
            """)
    void anIllegalInputRefusesItsWholeBatchAndTheGameStaysPlayable(String input, String code) {
        JsonNode problem =
                game.send(0, List.of(moves.get(0), Client.json(input))).problem(422, code);

        assertThat(problem.get("index").asInt()).isEqualTo(1);
        assertThat(game.current()).isEqualTo(game.started());
        assertThat(game.send(0, moves).ok().at("/state/status").asString()).isEqualTo("won");
    }

    @Test
    void aMoveAfterTheEndChangesNothing() {
        game.send(0, moves).ok();
        JsonNode won = game.current();
        int coins = player.earned();

        game.send(moves.size(), moves.subList(0, 1)).problem(422, "game_over");
        assertThat(game.current()).isEqualTo(won);
        assertThat(player.earned()).isEqualTo(coins);
    }

    @Test
    void anotherPlayersGameDoesNotExist(Client other) {
        new RemoteGame(other, game.started()).send(0, moves).problem(404, "no_such_game");
        other.get(game.path()).problem(404, "no_such_game");
        other.get(game.path() + "/hint").problem(404, "no_such_game");
        other.delete(game.path()).problem(404, "no_such_game");

        assertThat(game.current()).isEqualTo(game.started());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"sequence": 0, "inputs": [                            | malformed_json
            not json                                               | malformed_json
            ``                                                     | malformed_json
            null                                                   | malformed_json
            {"sequence": 0, "sequence": 1, "inputs": [{}]}         | malformed_json
            []                                                     | invalid_request
            {"inputs": [{"type": "wait"}]}                         | invalid_request
            {"sequence": -1, "inputs": [{"type": "wait"}]}         | invalid_request
            {"sequence": 0.5, "inputs": [{"type": "wait"}]}        | invalid_request
            {"sequence": 99999999999, "inputs": [{}]}              | invalid_request
            {"sequence": "0", "inputs": [{"type": "wait"}]}        | invalid_request
            {"sequence": 0, "inputs": {"type": "wait"}}            | invalid_request
            {"sequence": 0, "inputs": []}                          | invalid_request
            """)
    void aMalformedBodyChangesNothing(String body, String code) {
        player.postRaw(game.path() + "/inputs", body).problem(400, code);
        assertThat(game.current()).isEqualTo(game.started());
    }

    @Test
    void bodiesBatchesAndInputsThatChangeNothingHaveLimits() {
        String padded = "{\"sequence\": 0, \"inputs\": [{\"type\": \"wait\"}]}" + " ".repeat(ApiPaths.LARGEST_BODY);
        player.postRaw(game.path() + "/inputs", padded).problem(413, "too_large");
        player.send("POST", game.path() + "/inputs", BodyPublishers.fromPublisher(BodyPublishers.ofString(padded)))
                .problem(413, "too_large");
        player.postRaw(game.path() + "/inputs", "{\"inputs\": " + "[".repeat(5000))
                .problem(400, "malformed_json");

        Map<String, String> wait = Map.of("type", "wait");
        game.send(0, Collections.nCopies(InputBatch.MOST_INPUTS + 1, wait)).problem(400, "invalid_request");
        game.send(0, Collections.nCopies(300, wait)).ok();
        game.send(300, Collections.nCopies(199, wait)).ok();
        assertThat(game.send(499, List.of(wait, wait))
                        .problem(422, "too_many_inputs")
                        .get("index")
                        .asInt())
                .isOne();
        game.send(499, List.of(wait, moves.get(0))).ok();
    }

    @Test
    void inputsAlreadyLoggedAreSkippedAndTheRestApplied() {
        game.send(0, moves.subList(0, 2)).ok();
        game.send(2, moves.subList(2, 3)).ok();

        JsonNode overlapping = game.send(1, moves.subList(1, 4)).ok();
        JsonNode repeated = game.send(1, moves.subList(1, 4)).ok();

        assertThat(overlapping.get("sequence").asInt()).isEqualTo(4);
        assertThat(overlapping.at("/state/hash").asString()).isEqualTo(game.hashAfter(moves.subList(0, 4)));
        assertThat(repeated.get("state")).isEqualTo(overlapping.get("state"));
        assertThat(game.current().get("inputs")).isEqualTo(JsonMapper.shared().valueToTree(moves.subList(0, 4)));
    }

    @Test
    void aDifferenceOrAGapGetsTheServersPosition() {
        JsonNode state = game.send(0, moves.subList(0, 1)).ok().get("state");

        for (int sequence : List.of(0, 2, Integer.MAX_VALUE)) {
            JsonNode problem =
                    game.send(sequence, List.of(Map.of("type", "wait"))).problem(409, "sequence_conflict");
            assertThat(problem.get("sequence").asInt()).isEqualTo(1);
            assertThat(problem.get("state")).isEqualTo(state);
        }
    }

    @Test
    void aTickAheadOfTheServersClockCanBeSentAgainLater() {
        List<JsonNode> anHourIn = List.of(Client.json("{type: 'wait', tick: 216000}"));

        assertThat(game.send(0, anHourIn)
                        .problem(422, "clock_ahead")
                        .get("retryAfter")
                        .asInt())
                .isBetween(3500, 3599);
        server.passTime(Duration.ofSeconds(3598));
        game.send(0, anHourIn).ok();
    }

    @Test
    void inputsThatAnotherNodeStoredAreCaughtUp() {
        game.send(0, moves.subList(0, 1)).ok();
        GameStore store = server.bean(GameStore.class);
        Input second = game.local().readInput(moves.get(1));
        StoredGame stored = store.find(UUID.fromString(game.id()), player.id());
        server.bean(InputLog.class)
                .append(
                        stored,
                        stored.after(
                                List.of(new MatchInput.Command(MatchInput.Verb.WAIT, 0)),
                                0,
                                Status.PLAYING,
                                false,
                                stored.playedAt()),
                        player.id(),
                        Seat.FIRST,
                        List.of(second));

        assertThat(game.send(2, moves.subList(2, 3)).ok().at("/state/hash").asString())
                .isEqualTo(game.hashAfter(moves.subList(0, 3)));
    }
}
