package dev.gemfall.server.play;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.server.level.LevelCatalogue;
import dev.gemfall.server.progress.Progress;
import dev.gemfall.server.wallet.Economy;
import dev.gemfall.server.wallet.Wallet;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** Pays for wins. */
@Component
class Rewards {
    private final JdbcClient sql;
    private final LevelCatalogue levels;
    private final Progress progress;
    private final Wallet wallet;
    private final Economy economy;

    Rewards(JdbcClient sql, LevelCatalogue levels, Progress progress, Wallet wallet, Economy economy) {
        this.sql = sql;
        this.levels = levels;
        this.progress = progress;
        this.wallet = wallet;
        this.economy = economy;
    }

    /** Pays if the game is won. The caller's transaction is the one that stores the winning input. */
    @Transactional(propagation = Propagation.MANDATORY)
    Reward settle(StoredGame stored, Game game, UUID player) {
        if (game.status() != Status.WON) {
            return Reward.NONE;
        }
        String level = levels.revision(stored.revisionId()).levelId();
        int payout = Numbers.cappedSum(economy.payout(game.stars()), game.coins());
        int coins = progress.recordWin(player, level, game.stars(), game.score(), payout);
        sql.sql("INSERT INTO reward (game_id, player_id, coins, stars) VALUES (?, ?, ?, ?)")
                .params(stored.id(), player, coins, game.stars())
                .update();
        wallet.book(player, Wallet.COINS, coins, "win", stored.id());
        return new Reward(coins, game.stars());
    }

    Reward paid(StoredGame stored, UUID player) {
        return stored.open()
                ? Reward.NONE
                : sql.sql("SELECT coins, stars FROM reward WHERE game_id = ? AND player_id = ?")
                        .params(stored.id(), player)
                        .query(Reward.class)
                        .optional()
                        .orElse(Reward.NONE);
    }
}
