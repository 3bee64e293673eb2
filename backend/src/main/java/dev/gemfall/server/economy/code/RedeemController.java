package dev.gemfall.server.economy.code;

import dev.gemfall.server.core.web.idempotency.Idempotency;
import dev.gemfall.server.core.web.limit.RateLimits;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Events")
@RestController
record RedeemController(CodeRedeemer codes, Idempotency idempotency) {
    record TypedCode(
            @Schema(description = "In any letter case", example = "spring27") @NotBlank @Size(max = 200)
            String code) {}

    @Operation(summary = "Use a code, which gives its contents at once; safe to send again with the same key")
    @PostMapping(ApiPaths.V1 + "/me/codes")
    @Refuses({
        ErrorCode.NO_SUCH_CODE,
        ErrorCode.CODE_ALREADY_USED,
        ErrorCode.CODE_USED_UP,
        ErrorCode.CODE_EXPIRED,
        ErrorCode.IDEMPOTENCY_KEY_REUSED
    })
    CodeRedeemer.RedeemedCode redeemCode(
            @AuthenticationPrincipal Caller caller,
            @RequestHeader(name = Idempotency.HEADER, required = false) @Nullable String key,
            @Valid @RequestBody TypedCode typed,
            HttpServletRequest request) {
        String network = RateLimits.networkOf(request);
        return idempotency.once(
                caller.id(),
                key,
                typed,
                CodeRedeemer.RedeemedCode.class,
                () -> codes.redeem(caller.id(), network, typed.code()));
    }
}
