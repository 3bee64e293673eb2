package dev.gemfall.client.game.sync;

import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.Accepted;
import dev.gemfall.client.shared.api.model.GameView;
import dev.gemfall.client.shared.api.model.Problem;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.match.grid.Position;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A message from the server's WebSocket, whose envelopes the description of the API does not cover. */
public record SocketMessage(JsonValue json) {
    /** An input, and the seat of the player who made it. */
    public record Turn(int seat, Object input) {}

    String type() {
        return json.text("type");
    }

    /** Takes the answer to a message as the API would give it. Only the answer to inputs has a body. */
    ApiResponse<Accepted> asResponse() {
        JsonValue problem = json.child("problem");
        return problem.exists()
                ? new ApiResponse<>(new Problem(problem).status(), problem, "", Accepted::new)
                : ApiResponse.ok(new Accepted(json));
    }

    /** Why the server has stopped a feed. */
    String code() {
        return json.text("code");
    }

    /** An update names the game's {@code sequence}, {@code state}, {@code open} and {@code players} as a game does. */
    public GameView game() {
        return new GameView(json);
    }

    /** What is new in an update. */
    public List<Turn> turns() {
        List<Turn> turns = new ArrayList<>();
        for (JsonValue turn : json.children("turns")) {
            turn.values("inputs").forEach(input -> turns.add(new Turn(turn.whole("seat"), input)));
        }
        return turns;
    }

    public TeammatePointer pointer() {
        return new TeammatePointer(
                json.whole("seat"), Position.read(json.raw("picked")), Position.read(json.raw("cursor")));
    }

    /** Where another player's hand is. */
    public record TeammatePointer(
            int seat, @Nullable Position picked, @Nullable Position cursor) {}
}
