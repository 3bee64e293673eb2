package dev.gemfall.server.play;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A game as it stands.
 *
 * @param level the document of the revision that the game was started on
 * @param config with {@code sets}, what a pool game was started with
 * @param inputs all that were accepted, from which a client with the rules rebuilds the state
 * @param terms null once the game is no longer open
 */
record GameView(
        UUID id,
        GameKind kind,
        String mode,
        String levelId,
        int seed,
        int rulesVersion,
        Map<String, Object> level,
        @Nullable Object config,
        @Nullable List<?> sets,
        int sequence,
        List<Object> inputs,
        Map<String, Object> state,
        boolean open,
        @Nullable Terms terms,
        Reward reward) {}
