package dev.gemfall.server.game.store;

import io.swagger.v3.oas.annotations.media.Schema;
import java.util.UUID;

/**
 * A game that its player can go on with; a lost one, by an {@code extra}.
 *
 * @param begun whether it has an input other than starting bonuses. Until then, leaving it costs nothing
 * @param streak the run of wins that is at stake in it
 * @param challengeOver whether it is a game of an earlier day's challenge, which no longer ranks
 */
public record OpenGame(
        UUID id,
        String kind,
        String level,
        String mode,
        String status,
        boolean unaided,
        @Schema(example = "14") int inputs,
        boolean begun,
        int streak,
        boolean challengeOver) {}
