package dev.gemfall.server.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gemfall.rules.GameSpec;
import dev.gemfall.rules.bot.Hints;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Replay;
import dev.gemfall.rules.game.Stakes;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A game on the server, as one of its player's clients sees it. */
public record RemoteGame(Client player, JsonNode started) {
    public static final String FIRST_LEVEL = "first-sprouts";
    public static final String POOL_TUTORIAL = "pool-first-splash";

    public static RemoteGame start(Client player, String level) {
        return new RemoteGame(
                player, player.post("games", Map.of("level", level)).ok());
    }

    public static RemoteGame startRanked(Client player, String level) {
        return new RemoteGame(
                player,
                player.post("games", Map.of("level", level, "ranked", true)).ok());
    }

    public static RemoteGame openRoom(Client player, String level) {
        return new RemoteGame(
                player, player.post("rooms", Map.of("level", level)).ok());
    }

    public String invitation() {
        return started.get("room").asString();
    }

    public Answer tryToJoin(Client other) {
        return other.put("rooms/" + invitation() + "/seat", Map.of());
    }

    public RemoteGame joinedBy(Client other) {
        return new RemoteGame(other, tryToJoin(other).ok());
    }

    /** The same game, asked of another node. */
    public RemoteGame at(URI node) {
        return new RemoteGame(player.at(node), started);
    }

    /** Gives the link for watchers. */
    public String share() {
        return player.put(path() + "/link", Map.of()).ok().get("link").asString();
    }

    public String id() {
        return started.get("id").asString();
    }

    public String path() {
        return "games/" + id();
    }

    public JsonNode current() {
        return player.get(path()).ok();
    }

    public Answer send(int sequence, List<?> inputs) {
        return player.post(path() + "/inputs", Map.of("sequence", sequence, "inputs", inputs));
    }

    public Answer sendTentatively(int sequence, Object input) {
        return player.post(
                path() + "/inputs", Map.of("sequence", sequence, "inputs", List.of(input), "tentative", true));
    }

    /** Plays a ranked board on to its end with the hinting bot, a move at a time, and gives the last answer. */
    public JsonNode playRanked() {
        JsonNode answer = current();
        Game game = localAfter(answer);
        for (Input hint; (hint = Hints.next(game)) != null; ) {
            answer =
                    send(answer.get("sequence").asInt(), List.of(hint.toTree())).ok();
            game.play(hint.withDraw(answer.at("/draws/0").asInt()));
            assertThat(answer.at("/state/hash").asString()).isEqualTo(game.hash());
        }
        return answer;
    }

    /** The game as the server has it, in this process. */
    public Game localNow() {
        return localAfter(current());
    }

    private Game localAfter(JsonNode view) {
        Game game = local();
        Replay.onto(game, JsonMapper.shared().treeToValue(view.get("inputs"), List.class));
        return game;
    }

    /** The game at its start, in this process. */
    public Game local() {
        return GameSpec.read(JsonMapper.shared().treeToValue(started, Object.class))
                .open(Stakes.REAL);
    }

    /** The inputs with which the hinting bot plays the game from its start to its end, given a {@link TestServer}'s draws. */
    public List<Map<String, Object>> botInputs() {
        return botInputs(Integer.MAX_VALUE);
    }

    public List<Map<String, Object>> botInputs(int most) {
        Game game = local();
        List<Map<String, Object>> inputs = new ArrayList<>();
        for (Input hint; inputs.size() < most && (hint = Hints.next(game)) != null; ) {
            inputs.add(hint.toTree());
            game.play(hint.withDraw(usualDraw()));
        }
        return inputs;
    }

    public JsonNode playHint() {
        return send(
                        current().get("sequence").asInt(),
                        List.of(player.get(path() + "/hint").ok().get("input")))
                .ok();
    }

    /** Sends inputs from the start in batches, and gives the last answer. */
    public JsonNode sendAll(List<?> inputs) {
        JsonNode answer = started;
        for (int from = 0; from < inputs.size(); from += 500) {
            answer = send(from, inputs.subList(from, Math.min(inputs.size(), from + 500)))
                    .ok();
        }
        return answer;
    }

    public String hashAfter(List<?> inputs) {
        Game game = local();
        inputs.forEach(input -> game.play(game.readInput(input).withDraw(usualDraw())));
        return game.hash();
    }

    private Integer usualDraw() {
        return started.path("ranked").asBoolean() ? TestServer.SEED : null;
    }
}
