package dev.gemfall.server.economy.shop;

import dev.gemfall.server.core.web.idempotency.Idempotency;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Refuses;
import dev.gemfall.server.core.web.request.ApiPaths;
import dev.gemfall.server.core.web.request.Caller;
import dev.gemfall.server.core.web.request.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import java.time.Clock;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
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
record ShopController(Shop shop, ShopOffers offers, OwnedObjectSets sets, Idempotency idempotency, Clock clock) {
    private static final int MOST_AT_ONCE = 99;

    record Purchase(
            @NotBlank String item,

            @Schema(description = "The price of one, as the player saw it") @NotNull
            Integer expectedPrice,

            @Min(1) @Max(MOST_AT_ONCE) @Nullable Integer quantity) {}

    record SetSwitch(@NotNull Boolean on) {}

    @Operation(summary = "What is for sale, with the object sets that the player owns")
    @GetMapping("/shop")
    Page<Offer> listShop(
            @AuthenticationPrincipal Caller caller,
            @Parameter(description = "Also what is sold for money, for a client that can have it paid for")
                    @RequestParam(defaultValue = "false")
                    boolean money,
            @RequestParam(defaultValue = "0") int after,
            @RequestParam(defaultValue = Page.USUAL_SIZE) int limit) {
        Stream<Offer> later = offers.listFor(caller.id(), clock.instant()).stream()
                .filter(offer -> offer.position() > after && (money || offer.money() == null));
        return Page.of(limit, count -> later.limit(count).toList(), Offer::position);
    }

    @Operation(summary = "Buy an item at the price that the player saw; safe to send again with the same key")
    @PostMapping("/purchases")
    @ResponseStatus(HttpStatus.CREATED)
    @Refuses({
        ErrorCode.NO_SUCH_ITEM,
        ErrorCode.SOLD_FOR_MONEY,
        ErrorCode.PRICE_CHANGED,
        ErrorCode.ALREADY_OWNED,
        ErrorCode.LIMIT_REACHED,
        ErrorCode.LIVES_FULL,
        ErrorCode.NOT_ENOUGH_COINS,
        ErrorCode.IDEMPOTENCY_KEY_REUSED
    })
    Shop.Receipt buy(
            @AuthenticationPrincipal Caller caller,
            @RequestHeader(Idempotency.HEADER) String key,
            @Valid @RequestBody Purchase purchase) {
        int quantity = Objects.requireNonNullElse(purchase.quantity(), 1);
        Supplier<Shop.Receipt> sale = () -> shop.sell(caller.id(), purchase.item(), quantity, purchase.expectedPrice());
        return idempotency.once(caller.id(), key, purchase, Shop.Receipt.class, sale);
    }

    @Operation(summary = "Switch an owned object set on or off for the games to come")
    @PutMapping("/me/sets/{type}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Refuses({ErrorCode.NO_SUCH_SET, ErrorCode.LAST_SET})
    void switchSet(
            @AuthenticationPrincipal Caller caller, @PathVariable String type, @Valid @RequestBody SetSwitch request) {
        sets.turn(caller.id(), type, request.on());
    }
}
