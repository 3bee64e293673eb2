package dev.gemfall.server.account;

import dev.gemfall.server.process.Chore;
import java.time.Clock;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Deletes the guests who have been away for a month and would lose nothing that they played or paid for. */
@Component
class IdleGuests implements Chore {
    private static final Duration IDLE = Duration.ofDays(30);

    private static final String IS_IDLE = """
            name_key IS NULL AND banned IS NULL AND created_at < :before
            AND NOT EXISTS (SELECT FROM token WHERE player_id = player.id AND used_at >= :before)
            AND NOT EXISTS (SELECT FROM progress WHERE player_id = player.id)
            AND NOT EXISTS (SELECT FROM ranking WHERE player_id = player.id)
            AND NOT EXISTS (SELECT FROM ledger_entry
                            WHERE player_id = player.id AND asset = 'coins' AND reason NOT IN ('welcome', 'daily_reward'))
            """;

    private final JdbcClient sql;
    private final Clock clock;

    IdleGuests(JdbcClient sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    @Override
    public String subject() {
        return "idle guests";
    }

    /** Asks twice, since only a statement that begins after the lock sees a guest who has come back just before it. */
    @Override
    @Transactional
    public int doSome(int most) {
        // A token's time of use may be behind.
        OffsetDateTime before = OffsetDateTime.now(clock).minus(IDLE).minus(Tokens.RENEWAL);
        UUID[] held = sql.sql("SELECT id FROM player WHERE " + IS_IDLE + " LIMIT :most FOR UPDATE SKIP LOCKED")
                .param("before", before)
                .param("most", most)
                .query(UUID.class)
                .list()
                .toArray(UUID[]::new);
        return sql.sql("DELETE FROM player WHERE id = ANY (:held) AND " + IS_IDLE)
                .param("held", held)
                .param("before", before)
                .update();
    }
}
