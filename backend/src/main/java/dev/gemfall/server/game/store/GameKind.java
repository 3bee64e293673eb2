package dev.gemfall.server.game.store;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.gemfall.rules.game.Level;

/** How a game came about, which decides what it costs and pays. */
public enum GameKind {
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
    public final String reason;

    GameKind(String reason) {
        this.reason = reason;
    }

    /** Whether a win is the player's win of that level of the list. */
    public boolean isProgress() {
        return this == LISTED || this == COOP;
    }

    public boolean costsLife(Level level) {
        return this != DAILY && level.costsLife();
    }
}
