package dev.gemfall.server.economy.shop;

import dev.gemfall.server.core.web.access.Needs;
import dev.gemfall.server.core.web.access.Permission;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Page;
import dev.gemfall.server.core.web.request.SingleLineText;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@Tag(name = "Admin")
@RestController
@Needs(Permission.DELIVER_ORDERS)
@RequestMapping(ApiPaths.ADMIN + "/orders")
record OrderController(Orders orders, OrderStore store) {
    /** So that every transaction can stand in a path. */
    private static final Pattern TRANSACTION = Pattern.compile("\\w[\\w.:=+~@-]{0,199}");

    record NewOrder(
            @Schema(example = "7c9e6679-7425-40de-944b-e07fc1f90ae7") @NotNull
            UUID player,

            @NotBlank @Size(max = 200) @SingleLineText String item,

            @Schema(description = "The payment's own id", example = "GPA.3312-4410-9921-77310") @NotNull
            String transaction) {}

    @Operation(
            summary = "Deliver any shop item as paid for elsewhere, once for each transaction however often it is sent")
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    @Refuses({ErrorCode.NO_SUCH_PLAYER, ErrorCode.NO_SUCH_ITEM, ErrorCode.TRANSACTION_REUSED})
    PaidOrder deliverOrder(@Valid @RequestBody NewOrder order) {
        PaidOrder stored = orders.deliver(checked(order.transaction()), order.player(), order.item());
        if (stored.hasBeenSettled()) {
            return stored;
        }
        throw stored.failure() == PaidOrder.Failure.NO_SUCH_PLAYER
                ? Problem.noSuchPlayer()
                : ShopOffers.noSuchItem(order.item());
    }

    @Operation(summary = "All players' orders, newest first")
    @GetMapping
    @Needs(Permission.HELP_PLAYERS)
    Page<PaidOrder> listAllOrders(
            @Parameter(description = "Only those that have a `failure` and are not refunded")
                    @RequestParam(defaultValue = "false")
                    boolean owed,
            @RequestParam(required = false) @Nullable Long after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        return Page.of(limit, count -> store.all(owed, after, count), PaidOrder::id);
    }

    @Operation(summary = "What has become of a transaction")
    @GetMapping("/{transaction}")
    @Needs({Permission.DELIVER_ORDERS, Permission.HELP_PLAYERS})
    @Refuses(ErrorCode.NO_SUCH_ORDER)
    PaidOrder showOrder(@PathVariable String transaction) {
        return store.find(checked(transaction))
                .orElseThrow(() -> new Problem(
                        ErrorCode.NO_SUCH_ORDER, "Neither an order nor a refund has come for this transaction."));
    }

    @Operation(
            summary = "Take back what is left of an order, once. If the order is yet to come, it will deliver nothing")
    @DeleteMapping("/{transaction}")
    PaidOrder refundOrder(@PathVariable String transaction) {
        return orders.refund(checked(transaction));
    }

    private static String checked(String transaction) {
        if (!TRANSACTION.matcher(transaction).matches()) {
            throw Problem.invalid(
                    "transaction",
                    "must be 1 to 200 ASCII letters, digits or _ . : = + ~ @ -, and begin with a letter, a digit or _.");
        }
        return transaction;
    }
}
