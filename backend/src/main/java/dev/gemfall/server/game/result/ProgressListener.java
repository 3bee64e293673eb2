package dev.gemfall.server.game.result;

import dev.gemfall.rules.game.GameResult;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.standing.progress.PlayerProgress;
import org.springframework.context.event.EventListener;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Records a win of a listed level in its players' progress, which unlocks the next level. */
@Component
record ProgressListener(PlayerProgress progress) {
    /** Early, because the payout and the ranks build on it. */
    @EventListener
    @Order(-1)
    void record(GameFinished finished) {
        if (!finished.isWon() || !finished.game().kind().isProgress()) {
            return;
        }
        String level = finished.revision().levelId();
        GameResult result = finished.result();
        for (Seat seat : finished.players()) {
            if (finished.game().isCoOp()) {
                progress.recordSharedWin(seat.player(), level, result.stars());
            } else {
                progress.recordWin(seat.player(), level, result.stars(), result.score());
            }
        }
    }
}
