package dev.gemfall.server.play;

import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.PositiveOrZero;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Inputs to apply, all or none.
 *
 * @param sequence how many inputs came before these
 * @param events false spares a client that runs the rules itself the list of events
 */
public record InputBatch(
        @NotNull @PositiveOrZero Integer sequence,
        @NotNull @Size(min = 1, max = MOST_INPUTS) List<Object> inputs,
        @Nullable Boolean events) {
    static final int MOST_INPUTS = 500;

    boolean wantsEvents() {
        return events == null || events;
    }
}
