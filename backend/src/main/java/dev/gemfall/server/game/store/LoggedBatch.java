package dev.gemfall.server.game.store;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

/** One player's batch of inputs. */
public record LoggedBatch(
        @Schema(description = "How many inputs came before these")
        int sequence,

        int seat,
        List<Object> inputs) {
    /** The part of it between two sequences, which may be empty. */
    public LoggedBatch between(int from, int to) {
        int first = Math.max(0, Math.min(inputs.size(), from - sequence));
        int end = Math.max(first, Math.min(inputs.size(), to - sequence));
        return new LoggedBatch(sequence + first, seat, inputs.subList(first, end));
    }
}
