package dev.gemfall.server.play;

import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * A game as it stands.
 *
 * @param level the document of the revision that the game was started on
 * @param inputs all that were accepted, from which a client with the rules rebuilds the state
 */
record GameView(
        UUID id,
        String levelId,
        int seed,
        int rulesVersion,
        Map<String, Object> level,
        int sequence,
        List<Object> inputs,
        Map<String, Object> state,
        boolean open,
        Reward reward) {}
