package dev.gemfall.server.play;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How a game came about, which decides what it costs and pays. */
enum GameKind {
    /** A level of the list. */
    @JsonProperty("listed")
    LISTED,
    /** A round of the pool after its last level. */
    @JsonProperty("endless")
    ENDLESS
}
