package dev.gemfall.server.wallet;

import dev.gemfall.server.audit.Audit;
import dev.gemfall.server.database.Locks;
import dev.gemfall.server.web.Api;
import dev.gemfall.server.web.Caller;
import dev.gemfall.server.web.ErrorCode;
import dev.gemfall.server.web.Idempotency;
import dev.gemfall.server.web.OneLine;
import dev.gemfall.server.web.Problem;
import dev.gemfall.server.web.Refuses;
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
class GrantController {
    private final Wallet wallet;
    private final Locks locks;
    private final Idempotency idempotency;
    private final Audit audit;

    GrantController(Wallet wallet, Locks locks, Idempotency idempotency, Audit audit) {
        this.audit = audit;
        this.wallet = wallet;
        this.locks = locks;
        this.idempotency = idempotency;
    }

    record Grant(
            @NotNull @Min(1) @Max(Assets.LARGEST_AMOUNT) Integer coins,

            @NotBlank @OneLine String reason) {}

    /** {@code coins} is what the player has now. */
    record Granted(UUID player, long coins) {}

    private record GrantTo(UUID player, Grant grant) {}

    @Operation(summary = "Give a player coins; safe to send again with the same key")
    @PostMapping(Api.ADMIN + "/players/{id}/grants")
    @ResponseStatus(HttpStatus.CREATED)
    @Refuses({ErrorCode.NO_SUCH_PLAYER, ErrorCode.IDEMPOTENCY_KEY_REUSED})
    Granted grant(
            @AuthenticationPrincipal Caller admin,
            @PathVariable UUID id,
            @RequestHeader(Idempotency.HEADER) String key,
            @Valid @RequestBody Grant grant) {
        return idempotency.once(admin.id(), key, new GrantTo(id, grant), Granted.class, () -> {
            if (!locks.holdPlayer(id)) {
                throw Problem.noSuchPlayer();
            }
            wallet.book(id, Assets.COINS, grant.coins(), "grant: " + grant.reason(), UUID.randomUUID());
            audit.record("player.grant", id, Map.of("coins", grant.coins(), "reason", grant.reason()));
            return new Granted(id, wallet.holdings(id).of(Assets.COINS));
        });
    }
}
