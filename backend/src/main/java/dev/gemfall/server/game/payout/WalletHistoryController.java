package dev.gemfall.server.game.payout;

import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.core.web.request.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Wallet")
@RestController
@RequestMapping(ApiPaths.V1 + "/me")
record WalletHistoryController(WalletHistory history) {
    @Operation(summary = "Every change to the player's coins, lives, boosters and sets, newest first")
    @GetMapping("/ledger")
    Page<WalletHistory.LedgerEntry> listLedger(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(required = false) @Nullable Long after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        return Page.of(limit, count -> history.entriesBefore(caller.id(), after, count), WalletHistory.LedgerEntry::id);
    }
}
