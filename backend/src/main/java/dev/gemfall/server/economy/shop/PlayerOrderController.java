package dev.gemfall.server.economy.shop;

import dev.gemfall.server.core.web.idempotency.Idempotency;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.core.web.request.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.security.core.annotation.AuthenticationPrincipal;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Shop")
@RestController
@RequestMapping(ApiPaths.V1)
record PlayerOrderController(Checkouts checkouts, OrderStore orders, Idempotency idempotency) {
    record NewCheckout(
            @NotBlank String item,

            @Schema(description = "True once the player has said that they did not pay at an earlier checkout")
            @Nullable
            Boolean again) {}

    @Schema(description = "The order as it was shown. If it has changed since, it stays unseen")
    record SeenOrder(
            PaidOrder.@Nullable Failure failure,

            @Schema(example = "2026-12-27T18:00:00Z") @Nullable
            Instant refundedAt) {}

    @Operation(summary = "Say that the player is about to pay for an item; safe to send again with the same key")
    @PostMapping("/me/checkouts")
    @ResponseStatus(HttpStatus.CREATED)
    @Refuses({
        ErrorCode.NO_SUCH_ITEM,
        ErrorCode.LIMIT_REACHED,
        ErrorCode.PAYMENT_AWAITED,
        ErrorCode.IDEMPOTENCY_KEY_REUSED
    })
    MoneyPrice beginCheckout(
            @AuthenticationPrincipal Caller caller,
            @RequestHeader(Idempotency.HEADER) String key,
            @Valid @RequestBody NewCheckout checkout) {
        boolean again = Objects.requireNonNullElse(checkout.again(), false);
        return idempotency.once(
                caller.id(),
                key,
                checkout,
                MoneyPrice.class,
                () -> checkouts.begin(caller.id(), checkout.item(), again));
    }

    @Operation(summary = "What the player has paid for elsewhere, newest first")
    @GetMapping("/me/orders")
    Page<PaidOrder> listOrders(
            @AuthenticationPrincipal Caller caller,
            @Parameter(description = "Only those of whose arrival, failure or refund the player has yet to be told")
                    @RequestParam(defaultValue = "false")
                    boolean unseen,
            @RequestParam(required = false) @Nullable Long after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        return Page.of(limit, count -> orders.of(caller.id(), unseen, after, count), PaidOrder::id);
    }

    @Operation(
            summary = "Note that the player has been told what became of an order, so that no device tells them again")
    @PutMapping("/me/orders/{transaction}/seen")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses(ErrorCode.NO_SUCH_ORDER)
    void markOrderSeen(
            @AuthenticationPrincipal Caller caller, @PathVariable String transaction, @RequestBody SeenOrder shown) {
        if (!orders.noteSeen(caller.id(), transaction, shown.failure(), shown.refundedAt() != null)) {
            throw new Problem(ErrorCode.NO_SUCH_ORDER, "You have no order with this transaction.");
        }
    }
}
