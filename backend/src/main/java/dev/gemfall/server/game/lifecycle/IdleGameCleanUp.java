package dev.gemfall.server.game.lifecycle;

import dev.gemfall.server.core.database.PlayerLocks;
import dev.gemfall.server.core.database.UptimeLog;
import dev.gemfall.server.core.process.CleanUpTask;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.game.store.SeatStore;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Abandons the games that nobody has played for a month, as their players might have. The games stay in their history. */
@Component
record IdleGameCleanUp(
        JdbcClient sql,
        GameCloser closer,
        SeatStore seats,
        PlayerLocks locks,
        TransactionTemplate transactions,
        UptimeLog hours)
        implements CleanUpTask {
    private static final Duration IDLE = Duration.ofDays(30);

    @Override
    public String subject() {
        return "idle games";
    }

    @Override
    public int doSome(int most) {
        OffsetDateTime before = hours.ago(IDLE);
        int closed = 0;
        for (UUID game : sql.sql("SELECT id FROM game WHERE open AND played_at < ? LIMIT ?")
                .params(before, most)
                .query((row, number) -> row.getObject(1, UUID.class))
                .list()) {
            closed += Objects.requireNonNull(transactions.execute(transaction -> close(game, before))) ? 1 : 0;
        }
        return closed;
    }

    private boolean close(UUID game, OffsetDateTime before) {
        List<Seat> players = seats.in(game);
        locks.holdAll(players.stream().map(Seat::player));
        boolean stillIdle = !sql.sql("SELECT FROM game WHERE id = ? AND open AND played_at < ? FOR NO KEY UPDATE")
                .params(game, before)
                .query()
                .listOfRows()
                .isEmpty();
        if (!stillIdle || !seats.in(game).equals(players)) {
            return false;
        }
        closer.close(game);
        return true;
    }
}
