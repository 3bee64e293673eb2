package dev.gemfall.server.progress;

import dev.gemfall.server.level.ListedLevel;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Records wins, and says what they unlock and pay. */
@Service
public class Progress {
    private final JdbcClient sql;

    Progress(JdbcClient sql) {
        this.sql = sql;
    }

    public boolean isUnlocked(UUID player, ListedLevel level) {
        return unlockedFor(player).test(level);
    }

    /** Keeps whatever is a new best, and gives the part of the payout that this level has not paid the player yet. */
    @Transactional(propagation = Propagation.MANDATORY)
    public int recordWin(UUID player, String level, int stars, int score, int payout) {
        // The upsert locks the row even when it is the first, so two wins at once cannot both see the old payout.
        int paidBefore = sql.sql("""
                        INSERT INTO progress (player_id, level_id, stars, score, payout) VALUES (?, ?, ?, ?, 0)
                        ON CONFLICT (player_id, level_id) DO UPDATE
                        SET stars = greatest(progress.stars, excluded.stars), score = greatest(progress.score, excluded.score)
                        RETURNING payout""")
                .params(player, level, stars, score)
                .query(Integer.class)
                .single();
        if (payout <= paidBefore) {
            return 0;
        }
        sql.sql("UPDATE progress SET payout = ? WHERE player_id = ? AND level_id = ?")
                .params(payout, player, level)
                .update();
        return payout - paidBefore;
    }

    /** In each mode, all is unlocked up to the level after the furthest one won, so inserting a level locks nothing. */
    Predicate<ListedLevel> unlockedFor(UUID player) {
        Map<String, Integer> frontiers = new HashMap<>();
        sql.sql("""
                        WITH furthest AS (
                            SELECT mode, max(position) AS position FROM progress JOIN level ON level.id = level_id
                            WHERE player_id = ? GROUP BY mode)
                        SELECT mode, min(level.position) AS frontier FROM level LEFT JOIN furthest USING (mode)
                        WHERE level.position > coalesce(furthest.position, 0) GROUP BY mode""").param(player).query(row -> {
            frontiers.put(row.getString("mode"), row.getInt("frontier"));
        });
        return level -> level.position() <= frontiers.getOrDefault(level.mode(), Integer.MAX_VALUE);
    }

    Map<String, Best> bests(UUID player, List<ListedLevel> levels) {
        Map<String, Best> bests = new HashMap<>();
        sql.sql("SELECT level_id, stars, score, payout FROM progress WHERE player_id = ? AND level_id = ANY (?)")
                .param(player)
                .param(levels.stream().map(ListedLevel::id).toArray(String[]::new))
                .query(row -> {
                    bests.put(
                            row.getString("level_id"),
                            new Best(row.getInt("stars"), row.getInt("score"), row.getInt("payout")));
                });
        return bests;
    }
}
