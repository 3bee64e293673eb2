package dev.gemfall.server.game.result;

import dev.gemfall.server.content.road.RoadKeeper;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/** Tells the road of a win after its commit, so that nothing about the road can slow or refuse it. */
@Component
class RoadListener {
    private final RoadKeeper road;

    RoadListener(RoadKeeper road) {
        this.road = road;
    }

    @TransactionalEventListener
    void note(GameFinished finished) {
        if (finished.isWon() && finished.game().kind().isProgress()) {
            road.noteWin(finished.revision().levelId());
        }
    }
}
