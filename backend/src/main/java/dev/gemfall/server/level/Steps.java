package dev.gemfall.server.level;

import java.time.Clock;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Says which levels a player has unlocked. A win unlocks the level that follows it now, and any that has followed it
 * since, so however the order changes, nothing that was unlocked is locked again.
 */
@Component
public class Steps {
    private final JdbcClient sql;
    private final Clock clock;

    Steps(JdbcClient sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    /** What the last level of a mode unlocks. */
    public static String endOf(String mode) {
        return "end of " + mode;
    }

    /** The ids of levels, and {@link #endOf} each mode that the player has finished. */
    public Set<String> unlockedBy(UUID player) {
        return sql.sql("""
                WITH won (opener, won_at) AS (
                    SELECT level_id, won_at FROM progress WHERE player_id = :player
                    UNION ALL SELECT '', created_at FROM player WHERE id = :player)
                SELECT opener FROM won
                UNION SELECT unlocked FROM progress WHERE player_id = :player AND unlocked IS NOT NULL
                UNION SELECT opened FROM step JOIN won USING (opener)
                UNION SELECT opened FROM former_step JOIN won USING (opener) WHERE won_at <= held_until""")
                .param("player", player)
                .query((row, number) -> row.getString(1))
                .set();
    }

    /** Call this before changing what comes before or after these levels. */
    void remember(List<String> levels) {
        sql.sql("""
                INSERT INTO former_step
                SELECT opener, opened, :now FROM step WHERE opener = ANY (:levels) OR opened = ANY (:levels)
                ON CONFLICT (opener, opened) DO UPDATE SET held_until = excluded.held_until""")
                .param("now", OffsetDateTime.now(clock))
                .param("levels", levels.toArray(String[]::new))
                .update();
    }

    /** Opens a newcomer to all who had unlocked the level after it, so that no lock stands behind a player. */
    void share(String follower, String newcomer) {
        sql.sql("""
                INSERT INTO former_step SELECT opener, ?, held_until FROM former_step WHERE opened = ?
                ON CONFLICT (opener, opened) DO UPDATE
                SET held_until = greatest(former_step.held_until, excluded.held_until)""").params(newcomer, follower).update();
    }
}
