package dev.gemfall.server.game.result;

import dev.gemfall.rules.game.GameResult;
import dev.gemfall.rules.game.Status;
import dev.gemfall.server.content.level.LevelRevision;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.game.store.StoredGame;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Published inside the transaction that stores a game's last input, which holds its players' wallets. A listener that
 * throws refuses that input.
 *
 * <p>A game is won at most once. But an {@code extra} reopens a lost game, which then finishes again, so a listener
 * that adds things up takes {@link #isFirstEnd} and {@link #newlyCleared}.
 *
 * @param game its row before the inputs that ended it
 * @param ranked whether it has ended as a ranked game
 * @param clearedAtLoss what it had cleared when it was last published as lost; null if it has not been
 */
public record GameFinished(
        StoredGame game,
        LevelRevision revision,
        List<Seat> players,
        GameResult result,
        boolean ranked,
        @Nullable Map<String, Integer> clearedAtLoss) {
    public boolean isWon() {
        return result.status() == Status.WON;
    }

    public boolean isFirstEnd() {
        return clearedAtLoss == null;
    }

    /** What was cleared or merged, without what an earlier end of this game has reported. */
    public Map<String, Integer> newlyCleared() {
        Map<String, Integer> cleared = new LinkedHashMap<>(result.cleared());
        if (clearedAtLoss != null) {
            clearedAtLoss.forEach((what, count) -> cleared.merge(what, -count, Integer::sum));
        }
        return cleared;
    }
}
