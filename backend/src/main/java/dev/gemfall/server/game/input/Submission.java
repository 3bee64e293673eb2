package dev.gemfall.server.game.input;

import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.game.store.StoredGame;
import java.util.UUID;

/** A batch that a player has sent for a game. */
public record Submission(Caller caller, UUID game, InputBatch batch) {
    /** Whether an end that it leads to waits for the next batch, as its player may play on without its draw. */
    boolean isTentativeFor(StoredGame stored) {
        return Boolean.TRUE.equals(batch.tentative()) && !stored.isCoOp();
    }
}
