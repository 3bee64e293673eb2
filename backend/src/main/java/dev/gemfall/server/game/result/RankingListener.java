package dev.gemfall.server.game.result;

import dev.gemfall.server.game.store.GameKind;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.game.store.StoredGame;
import dev.gemfall.server.standing.progress.PlayerProgress;
import dev.gemfall.server.standing.ranking.LeaderboardKey;
import dev.gemfall.server.standing.ranking.LeaderboardWriter;
import java.time.Clock;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Enters a finished game on the leaderboards that it counts for. */
@Component
record RankingListener(LeaderboardWriter leaderboards, PlayerProgress progress, Clock clock) {
    /** Last, because other players' wins wait for the counts that this locks. */
    @EventListener
    @Order(Ordered.LOWEST_PRECEDENCE)
    void rank(GameFinished finished) {
        StoredGame game = finished.game();
        LeaderboardKey board = finished.ranked() ? boardOf(finished) : null;
        for (Seat seat : finished.players()) {
            if (board != null) {
                leaderboards.enter(board, seat.player(), finished.result().score(), game.id(), game.revisionId());
            }
            if (game.kind() == GameKind.LISTED && finished.isWon()) {
                leaderboards.recordStars(seat.player(), progress.rankedStars(seat.player()));
            }
        }
    }

    private @Nullable LeaderboardKey boardOf(GameFinished finished) {
        StoredGame game = finished.game();
        LocalDate day = game.rankedDay();
        if (day == null) {
            return game.kind() == GameKind.LISTED && finished.isWon() ? LeaderboardKey.of(finished.revision()) : null;
        }
        // A day's board is final at midnight, and after abandoning its game the player may have practised with help.
        return game.isAbandoned() || LocalDate.now(clock).isAfter(day) ? null : LeaderboardKey.ofDay(day);
    }
}
