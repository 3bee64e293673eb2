package dev.gemfall.server.game.result;

import dev.gemfall.server.game.store.GameKind;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.game.store.StoredGame;
import dev.gemfall.server.standing.progress.PlayerProgress;
import dev.gemfall.server.standing.ranking.LeaderboardKey;
import dev.gemfall.server.standing.ranking.LeaderboardWriter;
import java.time.Clock;
import java.time.LocalDate;
import org.springframework.context.event.EventListener;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;

/** Enters a finished game on the leaderboards that it counts for. */
@Component
class RankingListener {
    private final LeaderboardWriter leaderboards;
    private final PlayerProgress progress;
    private final Clock clock;

    RankingListener(LeaderboardWriter leaderboards, PlayerProgress progress, Clock clock) {
        this.leaderboards = leaderboards;
        this.progress = progress;
        this.clock = clock;
    }

    /** Last, because other players' wins wait for the counts that this locks. */
    @EventListener
    @Order(Ordered.LOWEST_PRECEDENCE)
    void rank(GameFinished finished) {
        StoredGame game = finished.game();
        int score = finished.result().score();
        LocalDate day = game.rankedDay();
        for (Seat seat : finished.players()) {
            // After midnight the replays are open to copy, and after abandoning it the player may have practised with
            // help.
            if (day != null && !game.isAbandoned() && !LocalDate.now(clock).isAfter(day)) {
                leaderboards.record(LeaderboardKey.ofDay(day), seat.player(), score, game.id());
            } else if (game.kind() == GameKind.LISTED && finished.isWon()) {
                int stars = progress.rankedStars(seat.player());
                leaderboards.record(
                        LeaderboardKey.ofLevel(finished.revision().levelId()), seat.player(), score, game.id());
                leaderboards.record(LeaderboardKey.OVERALL, seat.player(), stars, null);
            }
        }
    }
}
