package dev.gemfall.server.play;

import com.fasterxml.jackson.annotation.JsonProperty;

/** How a game came about, which decides what it costs and pays. */
enum GameKind {
    /** A level of the list. */
    @JsonProperty("listed")
    LISTED("win"),
    /** A round of the pool after its last level. */
    @JsonProperty("endless")
    ENDLESS("endless"),
    /** The daily challenge. */
    @JsonProperty("daily")
    DAILY("challenge"),
    /** A level of the list, on one board for several players. */
    @JsonProperty("coop")
    COOP("coop");

    /** Under which the ledger books its wins. */
    final String reason;

    GameKind(String reason) {
        this.reason = reason;
    }

    /** Whether a win is the player's win of that level of the list. */
    boolean isProgress() {
        return this == LISTED || this == COOP;
    }
}
