package dev.gemfall.server.game.input;

import dev.gemfall.server.game.payout.Reward;
import java.util.List;
import java.util.Map;

/**
 * The answer to a batch, given once it is committed.
 *
 * @param events of the inputs that this request applied, so none for a pure retry
 * @param eventsCut whether the events of later inputs were left out, for being too many
 */
public record Accepted(
        int sequence, Map<String, Object> state, List<Map<String, Object>> events, boolean eventsCut, Reward reward) {}
