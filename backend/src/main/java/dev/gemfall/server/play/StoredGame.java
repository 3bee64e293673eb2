package dev.gemfall.server.play;

import java.time.Instant;
import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A game's row. With its inputs, this is all that a game is.
 *
 * @param kit the hash of a pool game's config and sets
 * @param sequence how many inputs have been accepted
 * @param open false once it is won, ended or abandoned
 * @param rankedDay for a player's first attempt at a day's challenge, that day
 */
record StoredGame(
        UUID id,
        GameKind kind,
        long revisionId,
        @Nullable String kit,
        int seed,
        int rulesVersion,
        int sequence,
        boolean open,
        Instant startedAt,
        boolean lifeStaked,
        @Nullable LocalDate rankedDay) {
    /** Neither boosters nor hints are allowed. */
    boolean isUnaided() {
        return rankedDay != null;
    }
}
