package dev.gemfall.server.profile;

import dev.gemfall.server.account.Account;
import dev.gemfall.server.account.Accounts;
import dev.gemfall.server.play.Games;
import dev.gemfall.server.play.OpenGame;
import dev.gemfall.server.play.OpenRoom;
import dev.gemfall.server.progress.Lessons;
import dev.gemfall.server.progress.Progress;
import dev.gemfall.server.ranking.Rankings;
import dev.gemfall.server.wallet.Assets;
import dev.gemfall.server.wallet.DailyRewards;
import dev.gemfall.server.wallet.Holdings;
import dev.gemfall.server.wallet.Lives;
import dev.gemfall.server.wallet.Wallet;
import dev.gemfall.server.web.Api;
import dev.gemfall.server.web.Caller;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Account")
@RestController
@RequestMapping(Api.V1 + "/me")
class ProfileController {
    private final Accounts accounts;
    private final Wallet wallet;
    private final Lives lives;
    private final DailyRewards dailyRewards;
    private final Progress progress;
    private final Lessons lessons;
    private final Rankings rankings;
    private final Games games;

    ProfileController(
            Accounts accounts,
            Wallet wallet,
            Lives lives,
            DailyRewards dailyRewards,
            Progress progress,
            Lessons lessons,
            Rankings rankings,
            Games games) {
        this.accounts = accounts;
        this.wallet = wallet;
        this.lives = lives;
        this.dailyRewards = dailyRewards;
        this.progress = progress;
        this.lessons = lessons;
        this.rankings = rankings;
        this.games = games;
    }

    /** {@code nextLifeIn} is in seconds, and null while the player has all their lives. */
    record Profile(
            UUID id,
            String name,
            boolean guest,
            long coins,
            long lives,
            boolean livesEnabled,
            int mostLives,
            @Nullable Long nextLifeIn,
            Map<String, Long> boosters,
            int stars,

            @Schema(description = "The lessons of the board that are still ahead, each with the number of its level")
            Map<String, Integer> taughtLater,

            boolean ranked,
            boolean dailyRewardWaiting,
            List<OpenGame> openGames,
            @Nullable OpenRoom room) {}

    @Operation(summary = "The player, what they have, and the games that they can resume")
    @GetMapping
    Profile showMe(@AuthenticationPrincipal Caller caller) {
        UUID id = caller.id();
        Account account = accounts.of(caller);
        Lives.Count count = lives.count(id);
        Holdings has = wallet.holdings(id);
        return new Profile(
                id,
                account.name(),
                account.guest(),
                has.of(Assets.COINS),
                count.lives(),
                lives.areEnabled(),
                count.most(),
                count.secondsToNext(),
                has.boosters(),
                progress.stars(id),
                lessons.taughtLater(id),
                rankings.isRanked(id),
                !dailyRewards.today(id).claimed(),
                games.openTo(id),
                games.roomOf(id).orElse(null));
    }
}
