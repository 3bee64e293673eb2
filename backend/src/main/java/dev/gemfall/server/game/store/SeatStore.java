package dev.gemfall.server.game.store;

import dev.gemfall.server.economy.wallet.Lives;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Who plays in each game, and the life that each has staked. Writers hold the player's wallet. */
@Component
public class SeatStore {
    private final JdbcClient sql;
    private final Lives lives;

    SeatStore(JdbcClient sql, Lives lives) {
        this.sql = sql;
        this.lives = lives;
    }

    /** In the order of their numbers. */
    public List<Seat> in(UUID game) {
        return sql.sql("""
                SELECT seat AS number, player_id AS player, name, face, stake, joined_at
                FROM participant JOIN player_summary ON id = player_id WHERE game_id = ? AND seat IS NOT NULL ORDER BY seat""").param(game).query(Seat.class).list();
    }

    /** Somebody who comes back to a room plays on for the life that they left in it. */
    public void take(UUID player, StoredGame game, int number, boolean costsLife) {
        UUID stake = UUID.randomUUID();
        boolean staked = costsLife && !(game.isCoOp() && hasStaked(player, game.id())) && lives.stake(player, stake);
        if (game.isCoOp()) {
            sql.sql("UPDATE participant SET last_room = false WHERE player_id = ? AND last_room")
                    .param(player)
                    .update();
        }
        sql.sql("""
                INSERT INTO participant (game_id, player_id, seat, stake, joined_at, game_started_at, last_room)
                VALUES (?, ?, ?, ?, ?, ?, ?)
                ON CONFLICT (game_id, player_id) DO UPDATE
                SET seat = excluded.seat, last_room = excluded.last_room,
                    game_started_at = excluded.game_started_at, stake = coalesce(participant.stake, excluded.stake),
                    joined_at = CASE WHEN participant.stake IS NULL THEN excluded.joined_at ELSE participant.joined_at END""")
                .params(game.id(), player, number)
                .param(staked ? stake : null)
                .params(game.sequence(), game.startedAt().atOffset(ZoneOffset.UTC), game.isCoOp())
                .update();
    }

    /** Those who have a seat, and those who kept theirs until the game was lost, unless another has taken it since. */
    public List<SeatedPlayer> atTheEndOf(UUID game) {
        return sql.sql("""
                SELECT DISTINCT ON (1) coalesce(seat, lost_in_seat) AS seat, name, face FROM participant JOIN player_summary ON id = player_id
                WHERE game_id = ? AND coalesce(seat, lost_in_seat) IS NOT NULL ORDER BY 1, participant.seat""").param(game).query(SeatedPlayer.class).list();
    }

    public void vacate(UUID player, UUID game) {
        sql.sql("""
                UPDATE participant SET seat = NULL, lost_in_seat = CASE WHEN status = 'lost' THEN seat END
                FROM game WHERE id = game_id AND game_id = ? AND player_id = ?""").params(game, player).update();
    }

    /** For one who leaves. */
    public void returnUnusedStake(Seat seat, StoredGame game) {
        if (seat.hasUnusedStake(game)) {
            lives.cancel(seat.player(), Objects.requireNonNull(seat.stake()));
            setStake(seat.player(), game.id(), null);
        }
    }

    /** Takes a life again for a game whose stake has come back. */
    public void stakeLate(UUID player, UUID game) {
        if (lives.stakeLate(player)) {
            setStake(player, game, UUID.randomUUID());
        }
    }

    private void setStake(UUID player, UUID game, @Nullable UUID stake) {
        sql.sql("UPDATE participant SET stake = ? WHERE game_id = ? AND player_id = ?")
                .param(stake)
                .params(game, player)
                .update();
    }

    private boolean hasStaked(UUID player, UUID game) {
        return sql.sql(
                        "SELECT EXISTS (SELECT FROM participant WHERE game_id = ? AND player_id = ? AND stake IS NOT NULL)")
                .params(game, player)
                .query(Boolean.class)
                .single();
    }
}
