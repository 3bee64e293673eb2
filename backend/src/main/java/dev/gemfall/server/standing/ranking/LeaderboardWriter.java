package dev.gemfall.server.standing.ranking;

import dev.gemfall.server.economy.wallet.Wallet;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Keeps each player's best on each leaderboard. Callers hold the player's wallet, so opting out cannot cross a win. */
@Service
public class LeaderboardWriter {
    private final JdbcClient sql;
    private final Wallet wallet;

    LeaderboardWriter(JdbcClient sql, Wallet wallet) {
        this.sql = sql;
        this.wallet = wallet;
    }

    /** Only a higher score replaces the last, so a player who ties their own keeps their place among equals. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void record(LeaderboardKey board, UUID player, int score, @Nullable UUID game) {
        sql.sql("""
                INSERT INTO ranking (board, player_id, score, game_id, listed) VALUES (?, ?, ?, ?, ?)
                ON CONFLICT (board, player_id) DO UPDATE
                SET score = excluded.score, game_id = excluded.game_id, arrival = excluded.arrival
                WHERE excluded.score > ranking.score""")
                .params(board.key(), player, score)
                .param(game)
                .param(isListed(player))
                .update();
    }

    @Transactional(propagation = Propagation.MANDATORY)
    public void clear(LeaderboardKey board) {
        sql.sql("DELETE FROM ranking WHERE board = ?").param(board.key()).update();
    }

    public boolean isRanked(UUID player) {
        return sql.sql("SELECT NOT EXISTS (SELECT FROM unranked WHERE player_id = ?)")
                .param(player)
                .query(Boolean.class)
                .single();
    }

    /** The board on which a game shows, if it does. */
    public Optional<LeaderboardKey> boardShowing(UUID game) {
        return sql.sql("SELECT board FROM ranking WHERE game_id = ? AND listed")
                .param(game)
                .query(String.class)
                .optional()
                .map(LeaderboardKey::new);
    }

    /** Scores are kept meanwhile, so coming back restores every rank. */
    @Transactional
    void setRanked(UUID player, boolean ranked) {
        wallet.lock(player);
        sql.sql(
                        ranked
                                ? "DELETE FROM unranked WHERE player_id = ?"
                                : "INSERT INTO unranked VALUES (?) ON CONFLICT DO NOTHING")
                .param(player)
                .update();
        relist(player);
    }

    /** After the player has opted in or out, or a ban has begun or ended. */
    @Transactional(propagation = Propagation.MANDATORY)
    public void relist(UUID player) {
        sql.sql("UPDATE ranking SET listed = :listed WHERE player_id = :player AND listed <> :listed")
                .param("listed", isListed(player))
                .param("player", player)
                .update();
    }

    private boolean isListed(UUID player) {
        return sql.sql(
                        "SELECT NOT banned AND NOT EXISTS (SELECT FROM unranked WHERE player_id = id) FROM player_summary WHERE id = ?")
                .param(player)
                .query(Boolean.class)
                .single();
    }
}
