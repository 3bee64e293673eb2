package dev.gemfall.server.game.setup;

import dev.gemfall.server.core.web.limit.RateLimits;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.game.store.StoredGame;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Gives a player the same deal of a level until they have made a move in it, so that starting and leaving gains nothing
 * and piles up no games. Writers hold the player's wallet.
 */
@Component
public class UnplayedDeals {
    /** Of one player and level. The older ones are kept since another device may be playing them offline. */
    private static final int MOST_UNTOUCHED = 5;

    private final JdbcClient sql;
    private final SeedSource seeds;
    private final RateLimits rateLimits;

    UnplayedDeals(JdbcClient sql, SeedSource seeds, RateLimits rateLimits) {
        this.sql = sql;
        this.seeds = seeds;
        this.rateLimits = rateLimits;
    }

    /** {@code choice} is a level's id, or endless. */
    int seedFor(UUID player, String choice) {
        return sql.sql("SELECT seed FROM deal JOIN game ON id = game_id WHERE player_id = ? AND choice = ? LIMIT 1")
                .params(player, choice)
                .query(Integer.class)
                .optional()
                .orElseGet(seeds::next);
    }

    /**
     * A game without a move that can stand for the wanted one: it is the same in all but its id, and was started on this
     * device or is the day's one ranked try.
     */
    Optional<UUID> findUntouched(Caller caller, String choice, StoredGame wanted) {
        if (wanted.rankedDay() != null) {

            return sql.sql("SELECT id FROM game WHERE creator_id = ? AND ranked_day = ?")
                    .params(caller.id(), wanted.rankedDay())
                    .query(UUID.class)
                    .optional();
        }
        return sql.sql("""
                SELECT id FROM deal JOIN game ON id = game_id
                WHERE player_id = ? AND choice = ? AND device = ? AND sequence = 0 AND kind = lower(?) AND revision_id = ?
                    AND kit IS NOT DISTINCT FROM ? AND seed = ? AND rules_version = ? AND ranked_day IS NULL
                LIMIT 1""")
                .params(caller.id(), choice, caller.tokenHash(), wanted.kind().name(), wanted.revisionId())
                .param(wanted.kit())
                .params(wanted.seed(), wanted.rulesVersion())
                .query(UUID.class)
                .optional();
    }

    /** Notes a new game, and deletes those that it replaces. It counts against the player's rate unless it replaces one without any input, which has left nothing in the ledger. */
    void record(Caller caller, String choice, UUID game) {
        // A game that is over as it is dealt must not come again.
        sql.sql(
                        "INSERT INTO deal (game_id, player_id, choice, device) SELECT id, ?, ?, ? FROM game WHERE id = ? AND status = 'playing'")
                .params(caller.id(), choice, caller.tokenHash(), game)
                .update();
        List<Integer> inputsOfReplaced = sql.sql("""
                DELETE FROM game WHERE NOT open AND sequence = bonuses_placed AND id IN (
                    SELECT id FROM (
                        SELECT id, kind, row_number() OVER (PARTITION BY kind ORDER BY started_at DESC) AS place
                        FROM deal JOIN game ON id = game_id WHERE player_id = ? AND choice = ?) AS dealt
                    WHERE kind = 'coop' OR place > ?)
                RETURNING sequence""")
                .params(caller.id(), choice, MOST_UNTOUCHED)
                .query((row, number) -> row.getInt(1))
                .list();
        if (!inputsOfReplaced.contains(0)) {
            rateLimits.take(RateLimits.Rate.NEW_GAMES, caller.id());
        }
    }

    /** After a game's first move, whoever started it gets a new deal next time, unless they had left it. */
    public void useUp(UUID game) {
        sql.sql("""
                DELETE FROM deal USING deal played JOIN participant USING (game_id, player_id)
                WHERE played.game_id = ? AND seat IS NOT NULL
                    AND deal.player_id = played.player_id AND deal.choice = played.choice""").param(game).update();
    }
}
