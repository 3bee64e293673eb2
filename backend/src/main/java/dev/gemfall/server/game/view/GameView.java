package dev.gemfall.server.game.view;

import dev.gemfall.server.game.payout.Reward;
import dev.gemfall.server.game.payout.Terms;
import dev.gemfall.server.game.store.GameKind;
import dev.gemfall.server.game.store.SeatedPlayer;
import java.util.Collection;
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
 * @param streak the run of wins that is at stake in it, or will be from its first move
 * @param freeBonuses the starting bonuses that it takes for nothing, until its first move
 * @param seat the caller's; null for a watcher, and for one who has left a room
 * @param link by which it can be watched. Like {@code room}, a co-op game's invitation, it is shown only to its players
 */
public record GameView(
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
        Collection<Object> inputs,
        Map<String, Object> state,
        boolean open,
        boolean ranked,
        @Nullable Terms terms,
        Reward reward,
        int streak,
        List<String> freeBonuses,
        List<SeatedPlayer> players,
        @Nullable Integer seat,
        @Nullable String link,
        @Nullable String room) {}
