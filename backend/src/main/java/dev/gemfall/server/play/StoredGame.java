package dev.gemfall.server.play;

import dev.gemfall.rules.Levels;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Status;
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
 * @param shared whether it has a link, so that somebody may be following it
 * @param changes how often its players or links have changed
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
        boolean shared,
        int changes,
        @Nullable LocalDate rankedDay) {
    /** A game that is about to be stored. */
    static StoredGame of(Round round, @Nullable String kit, Game game, Instant now) {
        return new StoredGame(
                UUID.randomUUID(),
                round.kind(),
                round.revision().id(),
                kit,
                round.seed(),
                Levels.RULES_VERSION,
                0,
                !game.status().isFinal(),
                now,
                false,
                0,
                round.rankedDay());
    }

    /** The row once it has taken more inputs. */
    StoredGame after(int inputs, Status status) {
        return new StoredGame(
                id,
                kind,
                revisionId,
                kit,
                seed,
                rulesVersion,
                sequence + inputs,
                !status.isFinal(),
                startedAt,
                shared,
                changes,
                rankedDay);
    }

    boolean isCoOp() {
        return kind == GameKind.COOP;
    }

    /** Neither boosters nor hints are allowed. */
    boolean isUnaided() {
        return rankedDay != null;
    }
}
