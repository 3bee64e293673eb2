package dev.gemfall.server.game.payout;

import dev.gemfall.rules.game.GameResult;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.server.content.difficulty.Difficulty;
import dev.gemfall.server.content.difficulty.LevelDifficulties;
import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.economy.wallet.EconomySettings;
import dev.gemfall.server.economy.wallet.Wallet;
import dev.gemfall.server.game.store.GameKind;
import dev.gemfall.server.game.store.StoredGame;
import dev.gemfall.server.standing.progress.PlayerProgress;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Works out what a game would pay a player, and looks up what it has paid. */
@Component
public class PayoutTerms {
    private final JdbcClient sql;
    private final LevelCatalogue levels;
    private final PlayerProgress progress;
    private final Wallet wallet;
    private final BoosterPayment boosters;
    private final LevelDifficulties difficulties;
    private final Settings settings;

    PayoutTerms(
            JdbcClient sql,
            LevelCatalogue levels,
            PlayerProgress progress,
            Wallet wallet,
            BoosterPayment boosters,
            LevelDifficulties difficulties,
            Settings settings) {
        this.sql = sql;
        this.levels = levels;
        this.progress = progress;
        this.wallet = wallet;
        this.boosters = boosters;
        this.difficulties = difficulties;
        this.settings = settings;
    }

    /** Null once the game is no longer open. */
    public @Nullable Terms of(StoredGame game, UUID player) {
        return game.open()
                ? new Terms(paidBefore(game, player), cap(game, player), boosters.priceOfExtra(game), game.isUnaided())
                : null;
    }

    public Reward paid(StoredGame game, UUID player) {
        return game.status() != Status.WON
                ? Reward.NONE
                : sql.sql("SELECT coins, stars FROM reward WHERE game_id = ? AND player_id = ?")
                        .params(game.id(), player)
                        .query(Reward.class)
                        .optional()
                        .orElse(Reward.NONE);
    }

    public int endlessCoinsLeft(UUID player) {
        long paidToday = wallet.coinsToday(player, GameKind.ENDLESS.reason);
        return (int) Math.max(0, settings.get(EconomySettings.SETTING).endlessCoinsPerDay() - paidToday);
    }

    /** Of a win, to a player whom the level has never paid. */
    int worth(StoredGame game, GameResult result) {
        int forStars = levels.revision(game.revisionId()).level().paysForStars()
                ? difficultyOf(game).payout(settings.get(EconomySettings.SETTING), result.stars())
                : 0;
        return Numbers.cappedSum(forStars, result.coins());
    }

    /** The daily challenge has no mark, and so pays the usual. */
    private Difficulty difficultyOf(StoredGame game) {
        return game.kind().isProgress() ? difficulties.of(game.revisionId()) : Difficulty.NORMAL;
    }

    /** What this level has paid the player, and will not pay again. */
    int paidBefore(StoredGame game, UUID player) {
        return game.kind().isProgress()
                ? progress.best(player, levels.revision(game.revisionId()).levelId())
                        .payout()
                : 0;
    }

    /** The most that a win can pay; null if there is no cap. */
    @Nullable
    Integer cap(StoredGame game, UUID player) {
        if (game.kind() == GameKind.ENDLESS) {
            return endlessCoinsLeft(player);
        }
        return game.kind() == GameKind.DAILY && game.rankedDay() == null ? 0 : null;
    }
}
