package dev.gemfall.server.support;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.gemfall.server.account.Directory;
import dev.gemfall.server.play.History;
import dev.gemfall.server.progress.Progress;
import dev.gemfall.server.wallet.Lives;
import dev.gemfall.server.wallet.Wallet;
import dev.gemfall.server.web.Api;
import dev.gemfall.server.web.ErrorCode;
import dev.gemfall.server.web.Page;
import dev.gemfall.server.web.Refuses;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
@RequestMapping(Api.ADMIN + "/players")
class PlayerController {
    private final Directory directory;
    private final Wallet wallet;
    private final Lives lives;
    private final Progress progress;
    private final History history;

    PlayerController(Directory directory, Wallet wallet, Lives lives, Progress progress, History history) {
        this.directory = directory;
        this.wallet = wallet;
        this.lives = lives;
        this.progress = progress;
        this.history = history;
    }

    record PlayerDetail(
            @JsonUnwrapped Directory.AdminPlayer player, long lives, Map<String, Long> boosters, int stars) {}

    @Operation(summary = "Players, newest first")
    @GetMapping
    Page<Directory.AdminPlayer> searchPlayers(
            @Parameter(description = "Part of a name, or an id") @RequestParam(defaultValue = "") String q,
            @RequestParam(required = false) @Nullable UUID after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        return Page.of(limit, count -> directory.search(q, after, count), Directory.AdminPlayer::id);
    }

    @Operation(summary = "A player, and what they have")
    @GetMapping("/{id}")
    @Refuses(ErrorCode.NO_SUCH_PLAYER)
    PlayerDetail showPlayer(@PathVariable UUID id) {
        return new PlayerDetail(
                directory.find(id), lives.count(id).lives(), wallet.holdings(id).boosters(), progress.stars(id));
    }

    @Operation(summary = "A player's ledger, newest first")
    @GetMapping("/{id}/ledger")
    @Refuses(ErrorCode.NO_SUCH_PLAYER)
    Page<Wallet.LedgerEntry> listPlayersLedger(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable Long after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        UUID player = directory.find(id).id();
        return Page.of(
                limit,
                count -> wallet.entriesBefore(player, Objects.requireNonNullElse(after, Long.MAX_VALUE), count),
                Wallet.LedgerEntry::id);
    }

    @Operation(summary = "A player's games, newest first")
    @GetMapping("/{id}/games")
    @Refuses(ErrorCode.NO_SUCH_PLAYER)
    Page<History.PastGame> listPlayersGames(
            @PathVariable UUID id,
            @RequestParam(required = false) @Nullable UUID after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        UUID player = directory.find(id).id();
        return Page.of(limit, count -> history.of(player, after, count), History.PastGame::id);
    }
}
