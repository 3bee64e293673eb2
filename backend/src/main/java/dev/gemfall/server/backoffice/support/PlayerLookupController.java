package dev.gemfall.server.backoffice.support;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gemfall.server.core.web.access.Needs;
import dev.gemfall.server.core.web.access.Permission;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Page;
import dev.gemfall.server.economy.shop.OrderStore;
import dev.gemfall.server.economy.shop.OwnedObjectSets;
import dev.gemfall.server.economy.shop.PaidOrder;
import dev.gemfall.server.economy.wallet.Lives;
import dev.gemfall.server.economy.wallet.Wallet;
import dev.gemfall.server.game.payout.WalletHistory;
import dev.gemfall.server.game.store.PlayerGames;
import dev.gemfall.server.player.account.PlayerSearch;
import dev.gemfall.server.standing.progress.PlayerProgress;
import dev.gemfall.server.standing.ranking.LeaderboardWriter;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
@Needs(Permission.HELP_PLAYERS)
@RequestMapping(ApiPaths.ADMIN + "/players")
record PlayerLookupController(
        PlayerSearch directory,
        Wallet wallet,
        WalletHistory history,
        Lives lives,
        PlayerProgress progress,
        PlayerGames playerGames,
        OwnedObjectSets objectSets,
        OrderStore orders,
        LeaderboardWriter leaderboards) {
    record PlayerDetail(
            @JsonUnwrapped PlayerSearch.AdminPlayer player,
            long lives,
            Map<String, Long> boosters,
            List<OwnedObjectSets.PlayersSet> objectSets,

            @Schema(description = "For so many more seconds no game takes a life", example = "900") @Nullable
            Long unlimitedLivesFor,

            int stars,

            @Schema(description = "Whether the staff has hidden them from all leaderboards")
            boolean hidden) {}

    @Operation(summary = "Players, newest first")
    @GetMapping
    Page<PlayerSearch.AdminPlayer> searchPlayers(
            @Parameter(description = "Part of a name, or an id") @RequestParam(defaultValue = "") String q,
            @RequestParam(required = false) @Nullable UUID after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        return Page.of(limit, count -> directory.search(q, after, count), PlayerSearch.AdminPlayer::id);
    }

    @Operation(summary = "A player, and what they have")
    @GetMapping("/{id}")
    @Refuses(ErrorCode.NO_SUCH_PLAYER)
    PlayerDetail showPlayer(@PathVariable UUID id) {
        PlayerSearch.AdminPlayer player = directory.find(id);
        Lives.Count count = lives.count(id);
        return new PlayerDetail(
                player,
                count.lives(),
                wallet.holdings(id).boosters(),
                objectSets.listFor(id),
                count.secondsUnlimited(),
                progress.stars(id),
                leaderboards.isHidden(id));
    }

    @Operation(summary = "A player's ledger, newest first")
    @GetMapping("/{id}/ledger")
    @Refuses(ErrorCode.NO_SUCH_PLAYER)
    Page<WalletHistory.LedgerEntry> listPlayersLedger(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable Long after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        UUID player = directory.find(id).id();
        return Page.of(limit, count -> history.entriesBefore(player, after, count), WalletHistory.LedgerEntry::id);
    }

    @Operation(summary = "A player's orders, newest first")
    @GetMapping("/{id}/orders")
    @Refuses(ErrorCode.NO_SUCH_PLAYER)
    Page<PaidOrder> listPlayersOrders(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable Long after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        UUID player = directory.find(id).id();
        return Page.of(limit, count -> orders.of(player, false, after, count), PaidOrder::id);
    }

    @Operation(summary = "A player's games, newest first")
    @GetMapping("/{id}/games")
    @Refuses(ErrorCode.NO_SUCH_PLAYER)
    Page<PlayerGames.PastGame> listPlayersGames(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable UUID after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        UUID player = directory.find(id).id();
        return Page.of(limit, count -> playerGames.history(player, after, count), PlayerGames.PastGame::id);
    }
}
