package dev.gemfall.server.backoffice.profile;

import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.economy.shop.OrderStore;
import dev.gemfall.server.economy.wallet.Balances;
import dev.gemfall.server.economy.wallet.DailyRewards;
import dev.gemfall.server.economy.wallet.LedgerAssets;
import dev.gemfall.server.economy.wallet.Lives;
import dev.gemfall.server.economy.wallet.Wallet;
import dev.gemfall.server.game.payout.WinStreak;
import dev.gemfall.server.game.payout.WinStreaks;
import dev.gemfall.server.game.store.OpenGame;
import dev.gemfall.server.game.store.OpenRoom;
import dev.gemfall.server.game.store.PlayerGames;
import dev.gemfall.server.player.account.Account;
import dev.gemfall.server.player.account.Accounts;
import dev.gemfall.server.standing.garden.Gardens;
import dev.gemfall.server.standing.progress.PlayerProgress;
import dev.gemfall.server.standing.progress.UpcomingLessons;
import dev.gemfall.server.standing.ranking.LeaderboardWriter;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Account")
@RestController
@RequestMapping(ApiPaths.V1 + "/me")
class ProfileController {
    private final Accounts accounts;
    private final Wallet wallet;
    private final Lives lives;
    private final DailyRewards dailyRewards;
    private final PlayerProgress progress;
    private final UpcomingLessons lessons;
    private final LeaderboardWriter leaderboards;
    private final PlayerGames games;
    private final Gardens gardens;
    private final WinStreaks streaks;
    private final OrderStore orders;

    ProfileController(
            Accounts accounts,
            Wallet wallet,
            Lives lives,
            DailyRewards dailyRewards,
            PlayerProgress progress,
            UpcomingLessons lessons,
            LeaderboardWriter leaderboards,
            PlayerGames games,
            Gardens gardens,
            WinStreaks streaks,
            OrderStore orders) {
        this.accounts = accounts;
        this.wallet = wallet;
        this.lives = lives;
        this.dailyRewards = dailyRewards;
        this.progress = progress;
        this.lessons = lessons;
        this.leaderboards = leaderboards;
        this.games = games;
        this.gardens = gardens;
        this.streaks = streaks;
        this.orders = orders;
    }

    /** {@code nextLifeIn} is in seconds, and null while the player has all their lives. */
    record Profile(
            UUID id,
            String name,
            int face,
            boolean guest,
            long coins,
            long lives,
            boolean livesEnabled,
            int mostLives,
            @Nullable Long nextLifeIn,

            @Schema(description = "For so many more seconds no game takes a life", example = "900") @Nullable
            Long unlimitedLivesFor,

            Map<String, Long> boosters,
            int stars,
            int spareStars,
            int streak,
            List<String> freeBonuses,

            @Schema(description = "The lessons of the board that are still ahead, each with the number of its level")
            Map<String, Integer> taughtLater,

            boolean ranked,
            boolean dailyRewardWaiting,

            @Schema(description = "Of how many orders or refunds the player has yet to be told", example = "0")
            int unseenOrders,

            @Schema(description = "Whether they have an order that is not refunded")
            boolean hasPaid,

            @Schema(description = "Grows whenever an order is delivered or refunded", example = "0")
            int orderChanges,

            @Schema(description = "The seconds since their latest checkout whose order has yet to come", example = "40")
            @Nullable
            Long orderAwaitedFor,

            List<OpenGame> openGames,
            @Nullable OpenRoom room) {}

    @Operation(summary = "The player, what they have, and the games that they can resume")
    @GetMapping
    @Transactional // One is cheaper than a transaction for each figure.
    Profile showMe(@AuthenticationPrincipal Caller caller) {
        UUID id = caller.id();
        Account account = accounts.of(caller);
        Lives.Count count = lives.count(id);
        Balances has = wallet.holdings(id);
        WinStreak streak = streaks.of(id);
        OrderStore.Summary bought = orders.summaryOf(id);
        return new Profile(
                id,
                account.name(),
                account.face(),
                account.guest(),
                has.of(LedgerAssets.COINS),
                count.lives(),
                lives.areEnabled(),
                count.most(),
                count.secondsToNext(),
                count.secondsUnlimited(),
                has.boosters(),
                progress.stars(id),
                gardens.spareStars(id),
                streak.wins(),
                streak.freeBonuses(),
                lessons.taughtLater(id),
                leaderboards.isInRanks(id),
                !dailyRewards.today(id).claimed(),
                bought.unseen(),
                bought.paid(),
                bought.changes(),
                bought.awaitedFor(),
                games.openTo(id),
                games.roomOf(id).orElse(null));
    }
}
