package dev.gemfall.server.content.transfer;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;

/** A {@link Change} that reaches players as soon as it is stored. */
record LiveChange(@Schema(example = "level") String kind, String id, Effect effect) {
    enum Effect {
        @JsonProperty("published")
        PUBLISHED,
        @JsonProperty("retired")
        RETIRED,
        /** Of a skin that players did not see before. */
        @JsonProperty("activated")
        ACTIVATED,
        @JsonProperty("applied")
        APPLIED
    }
}
