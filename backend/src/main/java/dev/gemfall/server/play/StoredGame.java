package dev.gemfall.server.play;

import java.time.Instant;
import java.util.UUID;

/**
 * A game's row. With its inputs, this is all that a game is.
 *
 * @param sequence how many inputs have been accepted
 * @param open false once it is won, ended or abandoned
 */
record StoredGame(
        UUID id, long revisionId, int seed, int rulesVersion, int sequence, boolean open, Instant startedAt) {}
