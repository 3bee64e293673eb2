package dev.gemfall.server.player.account;

import dev.gemfall.server.core.web.problem.Problem;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Why a player is banned, and until when. With no end, it is for good. */
record Ban(UUID player, String reason, @Nullable Instant until) {
    /** From the columns of a player's row. */
    static Optional<Ban> of(UUID player, @Nullable String reason, @Nullable Instant until) {
        return reason == null ? Optional.empty() : Optional.of(new Ban(player, reason, until));
    }

    boolean isInForceAt(Instant now) {
        return until == null || now.isBefore(until);
    }

    /** What the player is told. */
    Problem refusal() {
        return Problem.banned(player, reason, until);
    }
}
