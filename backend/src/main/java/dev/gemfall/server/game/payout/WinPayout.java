package dev.gemfall.server.game.payout;

import dev.gemfall.server.game.store.GameKind;
import dev.gemfall.server.game.store.Seat;
import dev.gemfall.server.game.store.StoredGame;
import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.server.content.level.LevelCatalogue;
import dev.gemfall.server.content.level.LevelRevision;
import dev.gemfall.server.standing.progress.LevelBest;
import dev.gemfall.server.standing.progress.PlayerProgress;
import dev.gemfall.server.standing.ranking.LeaderboardKey;
import dev.gemfall.server.standing.ranking.LeaderboardWriter;
import dev.gemfall.server.core.setting.Settings;
import dev.gemfall.server.economy.wallet.LedgerAssets;
import dev.gemfall.server.economy.wallet.EconomySettings;
import dev.gemfall.server.economy.wallet.Lives;
import dev.gemfall.server.economy.wallet.Wallet;
import java.time.Clock;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** What the end of a game brings: coins, progress, a rank, and the life back. */
@Component
public class WinPayout {
    private final JdbcClient sql;
    private final LevelCatalogue levels;
    private final PlayerProgress progress;
    private final LeaderboardWriter leaderboards;
    private final Wallet wallet;
    private final Lives lives;
    private final Settings settings;
    private final Clock clock;

    WinPayout(
            JdbcClient sql,
            LevelCatalogue levels,
            PlayerProgress progress,
            LeaderboardWriter leaderboards,
            Wallet wallet,
            Lives lives,
            Settings settings,
            Clock clock) {
        this.sql = sql;
        this.levels = levels;
        this.progress = progress;
        this.leaderboards = leaderboards;
        this.wallet = wallet;
        this.lives = lives;
        this.settings = settings;
        this.clock = clock;
    }

    /**
     * The caller's transaction stores the game's last input, and holds the wallets of those whose game that has ended.
     *
     * @return what each winner was paid
     */
    @Transactional(propagation = Propagation.MANDATORY)
    public Map<UUID, Reward> settle(StoredGame stored, Game game, List<Seat> players) {
        // After midnight the replays are open to copy, and after abandoning it the player may have practised with help.
        Optional<LocalDate> ranked = Optional.ofNullable(stored.rankedDay())
                .filter(day -> stored.open() && !LocalDate.now(clock).isAfter(day));
        Map<UUID, Reward> paid = new HashMap<>();
        for (Seat seat : players) {
            if (game.status() != Status.PLAYING && ranked.isPresent()) {
                leaderboards.record(LeaderboardKey.ofDay(ranked.get()), seat.player(), game.score(), stored.id());
            }
            if (game.status() == Status.WON) {
                paid.put(seat.player(), pay(stored, game, seat));
            }
        }
        return paid;
    }

    /** What this level has paid the player, and will not pay again. */
    public int paidBefore(StoredGame stored, UUID player) {
        return stored.kind().isProgress()
                ? progress.best(player, levels.revision(stored.revisionId()).levelId())
                        .payout()
                : 0;
    }

    /** The most that a win can pay; null if there is no cap. */
    public @Nullable
    Integer cap(StoredGame stored, UUID player) {
        if (stored.kind() == GameKind.ENDLESS) {
            return endlessCoinsLeft(player);
        }
        return stored.kind() == GameKind.DAILY && stored.rankedDay() == null ? 0 : null;
    }

    public int endlessCoinsLeft(UUID player) {
        return (int) Math.max(
                0,
                settings.get(EconomySettings.SETTING).endlessCoinsPerDay()
                        - wallet.coinsToday(player, GameKind.ENDLESS.reason));
    }

    public Reward paid(StoredGame stored, UUID player) {
        return stored.open()
                ? Reward.NONE
                : sql.sql("SELECT coins, stars FROM reward WHERE game_id = ? AND player_id = ?")
                        .params(stored.id(), player)
                        .query(Reward.class)
                        .optional()
                        .orElse(Reward.NONE);
    }

    private Reward pay(StoredGame stored, Game game, Seat seat) {
        UUID player = seat.player();
        LevelRevision revision = levels.revision(stored.revisionId());
        int worth =
                Numbers.cappedSum(settings.get(EconomySettings.SETTING).payout(revision.level(), game.stars()), game.coins());
        int coins = Math.min(
                Math.max(0, worth - paidBefore(stored, player)),
                Objects.requireNonNullElse(cap(stored, player), worth));
        sql.sql("INSERT INTO reward (game_id, player_id, coins, stars) VALUES (?, ?, ?, ?)")
                .params(stored.id(), player, coins, game.stars())
                .update();
        if (seat.stake() != null) {
            lives.giveBack(player, seat.stake());
        }
        wallet.book(player, LedgerAssets.COINS, coins, stored.kind().reason, stored.id());
        if (stored.isCoOp()) {
            progress.recordSharedWin(player, revision.levelId(), game.stars(), worth);
        } else if (stored.kind() == GameKind.LISTED) {
            progress.recordWin(player, revision.levelId(), new LevelBest(game.stars(), game.score(), worth));
            // Last, because other players' wins wait for the counts that these lock.
            int stars = progress.rankedStars(player);
            leaderboards.record(LeaderboardKey.ofLevel(revision.levelId()), player, game.score(), stored.id());
            leaderboards.record(LeaderboardKey.OVERALL, player, stars, null);
        }
        return new Reward(coins, game.stars());
    }
}
