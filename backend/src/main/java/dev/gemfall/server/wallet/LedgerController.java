package dev.gemfall.server.wallet;

import dev.gemfall.server.web.Api;
import dev.gemfall.server.web.Caller;
import dev.gemfall.server.web.Page;
import io.swagger.v3.oas.annotations.Operation;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class LedgerController {
    private final Wallet wallet;

    LedgerController(Wallet wallet) {
        this.wallet = wallet;
    }

    @Operation(summary = "Every change to the player's coins, lives and boosters, newest first")
    @GetMapping(Api.V1 + "/me/ledger")
    Page<Wallet.Entry> ledger(
            @AuthenticationPrincipal Caller caller,
            @RequestParam(required = false) @Nullable Long after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        long before = after == null ? Long.MAX_VALUE : after;
        return Page.of(limit, count -> wallet.entriesBefore(caller.id(), before, count), Wallet.Entry::id);
    }
}
