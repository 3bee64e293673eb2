package dev.gemfall.server.game.input;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.tree.TreeBuilder;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.PositiveOrZero;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Inputs to apply, all or none.
 *
 * @param sequence how many inputs came before these
 * @param events false spares a client that runs the rules itself the list of events
 * @param state false spares it all of the state but {@code status} and {@code hash}
 * @param tentative true leaves the end of the game, if they lead to one, until they are sent again without it
 */
public record InputBatch(
        @NotNull @PositiveOrZero Integer sequence,
        @NotNull @Size(min = 1, max = MOST_INPUTS) List<Object> inputs,
        @Nullable Boolean events,
        @Nullable Boolean state,
        @Nullable Boolean tentative) {
    static final int MOST_INPUTS = 500;

    boolean wantsEvents() {
        return events == null || events;
    }

    /** As much of a game's state as the sender wants. */
    Map<String, Object> stateOf(Game game) {
        return state == null || state
                ? game.state()
                : TreeBuilder.of("status", game.status().word())
                        .and("hash", game.hash())
                        .build();
    }
}
