package dev.gemfall.server.game.payout;

import dev.gemfall.rules.mode.Mode;
import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.game.store.GameKind;
import dev.gemfall.server.game.store.StoredGame;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Keeps each player's run of wins. A game's first move puts the run at stake, and only a win of that game gives it back.
 * So losing, leaving and never coming back all end it, and a win after an {@code extra} keeps it. Writers hold the
 * player's wallet.
 */
@Component
public record WinStreaks(JdbcClient sql, LevelCatalogue levels) {
    /** None while it is at stake. */
    public WinStreak of(UUID player) {
        return sql.sql("SELECT wins FROM win_streak WHERE player_id = ? AND game_id IS NULL")
                .param(player)
                .query(WinStreak.class)
                .optional()
                .orElse(WinStreak.NONE);
    }

    /** The run that is at stake in a game, or will be from its first move. */
    public WinStreak in(StoredGame game, UUID player) {
        if (!counts(game) || !game.open()) {
            return WinStreak.NONE;
        }
        return !game.hasMove()
                ? of(player)
                : sql.sql("SELECT wins FROM win_streak WHERE player_id = ? AND game_id = ?")
                        .params(player, game.id())
                        .query(WinStreak.class)
                        .optional()
                        .orElse(WinStreak.NONE);
    }

    public void stake(UUID player, StoredGame game) {
        if (counts(game)) {
            sql.sql("""
                    INSERT INTO win_streak AS run (player_id, wins, game_id, first_try, tried_level)
                    SELECT :player, 0, :game, unwon, CASE WHEN unwon THEN :level END
                    FROM (SELECT NOT EXISTS (SELECT FROM progress WHERE player_id = :player AND level_id = :level) AS unwon) AS level
                    ON CONFLICT (player_id) DO UPDATE
                    SET wins = CASE WHEN run.game_id IS NULL THEN run.wins ELSE 0 END, game_id = excluded.game_id,
                        first_try = excluded.first_try AND run.tried_level IS DISTINCT FROM :level,
                        tried_level = coalesce(excluded.tried_level, run.tried_level)""")
                    .param("player", player)
                    .param("game", game.id())
                    .param("level", levels.revision(game.revisionId()).levelId())
                    .update();
        }
    }

    /** After a win of the game. */
    public void giveBack(UUID player, StoredGame game) {
        if (counts(game)) {
            sql.sql(
                            "UPDATE win_streak SET wins = wins + CAST(first_try AS integer), game_id = NULL WHERE player_id = ? AND game_id = ?")
                    .params(player, game.id())
                    .update();
        }
    }

    private static boolean counts(StoredGame game) {
        return game.kind() == GameKind.LISTED && game.mode().equals(Mode.MATCH.word());
    }
}
