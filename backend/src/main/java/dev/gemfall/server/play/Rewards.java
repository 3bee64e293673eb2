package dev.gemfall.server.play;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.server.level.LevelCatalogue;
import dev.gemfall.server.level.Revision;
import dev.gemfall.server.progress.Best;
import dev.gemfall.server.progress.Progress;
import dev.gemfall.server.setting.Settings;
import dev.gemfall.server.wallet.Assets;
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
    private static final String ENDLESS = "endless";

    private final JdbcClient sql;
    private final LevelCatalogue levels;
    private final Progress progress;
    private final Wallet wallet;
    private final Settings settings;

    Rewards(JdbcClient sql, LevelCatalogue levels, Progress progress, Wallet wallet, Settings settings) {
        this.sql = sql;
        this.levels = levels;
        this.progress = progress;
        this.wallet = wallet;
        this.settings = settings;
    }

    /** Pays if the game is won. The caller's transaction stores the winning input, and holds the player's wallet. */
    @Transactional(propagation = Propagation.MANDATORY)
    Reward settle(StoredGame stored, Game game, UUID player) {
        if (game.status() != Status.WON) {
            return Reward.NONE;
        }
        Revision revision = levels.revision(stored.revisionId());
        int worth =
                Numbers.cappedSum(settings.get(Economy.SETTING).payout(revision.level(), game.stars()), game.coins());
        int coins = terms(stored, player).pay(worth);
        if (stored.kind() == GameKind.LISTED) {
            progress.recordWin(player, revision.levelId(), new Best(game.stars(), game.score(), worth));
        }
        sql.sql("INSERT INTO reward (game_id, player_id, coins, stars) VALUES (?, ?, ?, ?)")
                .params(stored.id(), player, coins, game.stars())
                .update();
        wallet.book(player, Assets.COINS, coins, stored.kind() == GameKind.ENDLESS ? ENDLESS : "win", stored.id());
        return new Reward(coins, game.stars());
    }

    Terms terms(StoredGame stored, UUID player) {
        return switch (stored.kind()) {
            case LISTED ->
                new Terms(
                        progress.best(
                                        player,
                                        levels.revision(stored.revisionId()).levelId())
                                .payout(),
                        null);
            case ENDLESS -> new Terms(0, endlessCoinsLeft(player));
        };
    }

    int endlessCoinsLeft(UUID player) {
        return (int)
                Math.max(0, settings.get(Economy.SETTING).endlessCoinsPerDay() - wallet.coinsToday(player, ENDLESS));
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
