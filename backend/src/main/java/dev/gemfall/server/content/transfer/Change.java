package dev.gemfall.server.content.transfer;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** What an import does, or would do, to one thing. */
record Change(
        @Schema(description = "`level`, `order`, `set`, `setting` or `art`", example = "level")
        String kind,

        String id,
        Effect change) {

    enum Effect {
        @JsonProperty("added")
        ADDED,
        @JsonProperty("updated")
        UPDATED,
        @JsonProperty("unchanged")
        UNCHANGED
    }

    static Change of(String kind, String id, @Nullable Object before, Object after) {
        if (before == null) {
            return new Change(kind, id, Effect.ADDED);
        }
        return new Change(kind, id, before.equals(after) ? Effect.UNCHANGED : Effect.UPDATED);
    }

    boolean matters() {
        return change != Effect.UNCHANGED;
    }
}
