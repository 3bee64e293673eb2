package dev.gemfall.server.player.account;

import dev.gemfall.server.core.database.UptimeLog;
import dev.gemfall.server.core.process.CleanUpTask;
import java.time.Duration;
import java.time.OffsetDateTime;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Deletes the guests who have been away for a month, and have never earned, bought or been given anything. */
@Component
class IdleGuestCleanUp implements CleanUpTask {
    private static final Duration IDLE = Duration.ofDays(30);

    /** For one whose device may hold a win that it could not send. */
    private static final Duration IDLE_IN_A_GAME = Duration.ofDays(365);

    /** Of a row of {@code player}. */
    static final String HAS_NOTHING = """
            NOT EXISTS (SELECT FROM progress WHERE player_id = player.id)
            AND NOT EXISTS (SELECT FROM ranking WHERE player_id = player.id)
            AND NOT EXISTS (SELECT FROM checkout WHERE player_id = player.id)
            AND NOT EXISTS (SELECT FROM paid_order WHERE player_id = player.id)
            AND NOT EXISTS (SELECT FROM ledger_entry
                            WHERE player_id = player.id AND reason NOT IN ('welcome', 'stake', 'stake_returned', 'time', 'booster', 'booster_returned'))
            """;

    private static final String IS_IDLE = HAS_NOTHING + """
            AND name_key IS NULL AND banned IS NULL AND created_at < :before
            AND NOT EXISTS (SELECT FROM token WHERE player_id = player.id AND used_at >= :before)
            AND NOT EXISTS (SELECT FROM guest_link WHERE player_id = player.id AND until >= :before)
            AND NOT EXISTS (SELECT FROM game
                WHERE creator_id = player.id AND status = 'playing' AND NOT given_up AND played_at >= :longBefore)
            """;

    private final JdbcClient sql;
    private final UptimeLog hours;

    IdleGuestCleanUp(JdbcClient sql, UptimeLog hours) {
        this.sql = sql;
        this.hours = hours;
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
        Map<String, OffsetDateTime> times =
                Map.of("before", hours.ago(IDLE.plus(DeviceTokens.RENEWAL)), "longBefore", hours.ago(IDLE_IN_A_GAME));
        UUID[] held = sql.sql("SELECT id FROM player WHERE " + IS_IDLE + " LIMIT :most FOR UPDATE SKIP LOCKED")
                .params(times)
                .param("most", most)
                .query(UUID.class)
                .list()
                .toArray(UUID[]::new);
        return sql.sql("DELETE FROM player WHERE id = ANY (:held) AND " + IS_IDLE)
                .param("held", held)
                .params(times)
                .update();
    }
}
