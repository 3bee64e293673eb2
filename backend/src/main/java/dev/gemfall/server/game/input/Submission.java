package dev.gemfall.server.game.input;

import dev.gemfall.server.core.web.request.Caller;
import java.util.UUID;

/**
 * A batch that a player has sent for a game.
 *
 * @param draw for its move, if the game is ranked. It is picked once, however often the batch is judged: drawing anew
 *     on the way that only a game's last move takes would change the odds of winning
 */
public record Submission(Caller caller, UUID game, InputBatch batch, int draw) {}
