package dev.gemfall.server.economy.wallet;

import dev.gemfall.server.core.audit.AuditLog;
import dev.gemfall.server.core.database.PlayerLocks;
import dev.gemfall.server.core.web.idempotency.Idempotency;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.core.web.request.SingleLineText;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import java.util.Map;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
record GrantController(Wallet wallet, PlayerLocks locks, Idempotency idempotency, AuditLog audit) {
    record Grant(
            @NotNull @Min(1) @Max(LedgerAssets.LARGEST_AMOUNT)
            Integer coins,

            @NotBlank @SingleLineText String reason) {}

    /** {@code coins} is what the player has now. */
    record Granted(UUID player, long coins) {}

    private record GrantTo(UUID player, Grant grant) {}

    @Operation(summary = "Give a player coins; safe to send again with the same key")
    @PostMapping(ApiPaths.ADMIN + "/players/{id}/grants")
    @ResponseStatus(HttpStatus.CREATED)
    @Refuses({ErrorCode.NO_SUCH_PLAYER, ErrorCode.IDEMPOTENCY_KEY_REUSED})
    Granted grant(
            @AuthenticationPrincipal Caller admin,
            @PathVariable UUID id,
            @RequestHeader(Idempotency.HEADER) String key,
            @Valid @RequestBody Grant grant) {
        return idempotency.once(admin.id(), key, new GrantTo(id, grant), Granted.class, () -> {
            if (!locks.hold(id)) {
                throw Problem.noSuchPlayer();
            }
            wallet.give(
                    id, Contents.of(LedgerAssets.COINS, grant.coins()), "grant: " + grant.reason(), UUID.randomUUID());
            audit.record("player.grant", id, Map.of("coins", grant.coins(), "reason", grant.reason()));
            return new Granted(id, wallet.holdings(id).of(LedgerAssets.COINS));
        });
    }
}
