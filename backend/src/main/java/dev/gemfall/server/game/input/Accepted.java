package dev.gemfall.server.game.input;

import dev.gemfall.server.game.payout.Reward;
import java.util.List;
import java.util.Map;

/**
 * The answer to a batch, given once it is committed.
 *
 * @param ranked whether the game still is
 * @param draws of the batch's inputs, in order, as far as they have one
 * @param events of the inputs that this request applied, so none for a pure retry
 * @param eventsCut whether the events of later inputs were left out, for being too many
 */
public record Accepted(
        int sequence,
        boolean ranked,
        List<Integer> draws,
        Map<String, Object> state,
        List<Map<String, Object>> events,
        boolean eventsCut,
        Reward reward) {}
