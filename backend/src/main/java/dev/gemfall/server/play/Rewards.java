package dev.gemfall.server.play;

import dev.gemfall.rules.game.Game;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.tree.Numbers;
import dev.gemfall.server.level.LevelCatalogue;
import dev.gemfall.server.level.Revision;
import dev.gemfall.server.progress.Best;
import dev.gemfall.server.progress.Progress;
import dev.gemfall.server.ranking.Leaderboard;
import dev.gemfall.server.ranking.Rankings;
import dev.gemfall.server.setting.Settings;
import dev.gemfall.server.wallet.Assets;
import dev.gemfall.server.wallet.Economy;
import dev.gemfall.server.wallet.Lives;
import dev.gemfall.server.wallet.Wallet;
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
class Rewards {
    private final JdbcClient sql;
    private final LevelCatalogue levels;
    private final Progress progress;
    private final Rankings rankings;
    private final Wallet wallet;
    private final Lives lives;
    private final Settings settings;
    private final Clock clock;

    Rewards(
            JdbcClient sql,
            LevelCatalogue levels,
            Progress progress,
            Rankings rankings,
            Wallet wallet,
            Lives lives,
            Settings settings,
            Clock clock) {
        this.sql = sql;
        this.levels = levels;
        this.progress = progress;
        this.rankings = rankings;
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
    Map<UUID, Reward> settle(StoredGame stored, Game game, List<Seat> players) {
        // After midnight the replays are open to copy, and after abandoning it the player may have practised with help.
        Optional<LocalDate> ranked = Optional.ofNullable(stored.rankedDay())
                .filter(day -> stored.open() && !LocalDate.now(clock).isAfter(day));
        Map<UUID, Reward> paid = new HashMap<>();
        for (Seat seat : players) {
            if (game.status() != Status.PLAYING && ranked.isPresent()) {
                rankings.record(Leaderboard.ofDay(ranked.get()), seat.player(), game.score(), stored.id());
            }
            if (game.status() == Status.WON) {
                paid.put(seat.player(), pay(stored, game, seat));
            }
        }
        return paid;
    }

    /** What this level has paid the player, and will not pay again. */
    int paidBefore(StoredGame stored, UUID player) {
        return stored.kind().isProgress()
                ? progress.best(player, levels.revision(stored.revisionId()).levelId())
                        .payout()
                : 0;
    }

    /** The most that a win can pay; null if there is no cap. */
    @Nullable
    Integer cap(StoredGame stored, UUID player) {
        if (stored.kind() == GameKind.ENDLESS) {
            return endlessCoinsLeft(player);
        }
        return stored.kind() == GameKind.DAILY && stored.rankedDay() == null ? 0 : null;
    }

    int endlessCoinsLeft(UUID player) {
        return (int) Math.max(
                0,
                settings.get(Economy.SETTING).endlessCoinsPerDay()
                        - wallet.coinsToday(player, GameKind.ENDLESS.reason));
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

    private Reward pay(StoredGame stored, Game game, Seat seat) {
        UUID player = seat.player();
        Revision revision = levels.revision(stored.revisionId());
        int worth =
                Numbers.cappedSum(settings.get(Economy.SETTING).payout(revision.level(), game.stars()), game.coins());
        int coins = Math.min(
                Math.max(0, worth - paidBefore(stored, player)),
                Objects.requireNonNullElse(cap(stored, player), worth));
        sql.sql("INSERT INTO reward (game_id, player_id, coins, stars) VALUES (?, ?, ?, ?)")
                .params(stored.id(), player, coins, game.stars())
                .update();
        if (seat.stake() != null) {
            lives.giveBack(player, seat.stake());
        }
        wallet.book(player, Assets.COINS, coins, stored.kind().reason, stored.id());
        if (stored.isCoOp()) {
            progress.recordSharedWin(player, revision.levelId(), game.stars(), worth);
        } else if (stored.kind() == GameKind.LISTED) {
            progress.recordWin(player, revision.levelId(), new Best(game.stars(), game.score(), worth));
            // Last, because other players' wins wait for the counts that these lock.
            int stars = progress.rankedStars(player);
            rankings.record(Leaderboard.ofLevel(revision.levelId()), player, game.score(), stored.id());
            rankings.record(Leaderboard.OVERALL, player, stars, null);
        }
        return new Reward(coins, game.stars());
    }
}
