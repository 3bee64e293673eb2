package dev.gemfall.server.economy.shop;

import dev.gemfall.server.core.process.MetricCounters;
import dev.gemfall.server.core.web.problem.ErrorCode;
import dev.gemfall.server.core.web.problem.Problem;
import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.economy.wallet.ContentsDelivery;
import dev.gemfall.server.economy.wallet.LedgerAssets;
import dev.gemfall.server.economy.wallet.Lives;
import dev.gemfall.server.economy.wallet.Wallet;
import java.time.Clock;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Sells what is on offer. */
@Service
class Shop {
    private static final String REASON = "purchase";

    private final ShopOffers offers;
    private final PurchaseLimits limits;
    private final Wallet wallet;
    private final ContentsDelivery delivery;
    private final Lives lives;
    private final ApplicationEventPublisher listeners;
    private final MetricCounters counters;
    private final Clock clock;

    Shop(
            ShopOffers offers,
            PurchaseLimits limits,
            Wallet wallet,
            ContentsDelivery delivery,
            Lives lives,
            ApplicationEventPublisher listeners,
            MetricCounters counters,
            Clock clock) {
        this.offers = offers;
        this.limits = limits;
        this.wallet = wallet;
        this.delivery = delivery;
        this.lives = lives;
        this.listeners = listeners;
        this.counters = counters;
        this.clock = clock;
    }

    /** What a purchase took and gave, and the coins that it left. */
    record Receipt(UUID id, String item, int quantity, long paid, Map<String, Long> received, long coins) {}

    /** {@code expectedPrice} is that of one. */
    @Transactional
    Receipt sell(UUID player, String id, int quantity, int expectedPrice) {
        wallet.lock(player);
        Instant now = clock.instant();
        ShopOffers.OfferedItem offered = offers.find(player, id, now).orElseThrow(() -> ShopOffers.noSuchItem(id));
        ShopItem item = offered.item();
        if (quantity > 1 && item.isBoughtSingly()) {
            throw Problem.invalid("quantity", "must be 1 for an object set or a refill.");
        }
        refuseUnlessForSale(offered.offer(), quantity, expectedPrice);
        UUID purchase = UUID.randomUUID();
        long price = (long) expectedPrice * quantity;
        Contents goods = item.kind() == ShopItem.Kind.LIVES
                ? lives.lacking(player)
                : item.contents().times(quantity);
        // Before the delivery, so that an item cannot be paid with the coins that it holds.
        long left = wallet.charge(player, price, REASON, purchase);
        // The ledger takes an operation's coins once, and the price has used that.
        delivery.give(player, goods, REASON, goods.has(LedgerAssets.COINS) ? purchase + ":contents" : purchase);
        limits.count(player, item, quantity, now);
        listeners.publishEvent(new ItemPurchased(player, id, quantity, price, goods, offered.sale()));
        counters.add("purchases", quantity, "item", id);
        Map<String, Long> received = new LinkedHashMap<>();
        goods.amounts().forEach((asset, amount) -> received.put(asset, (long) amount));
        return new Receipt(
                purchase, id, quantity, price, received, left + received.getOrDefault(LedgerAssets.COINS, 0L));
    }

    private static void refuseUnlessForSale(Offer offer, int quantity, int expectedPrice) {
        if (offer.money() != null) {
            throw new Problem(ErrorCode.SOLD_FOR_MONEY, offer.name() + " is sold for money, not for coins.");
        }
        offer.refuseUnlessLeft(quantity);
        if (offer.price() != expectedPrice) {
            throw new Problem(
                            ErrorCode.PRICE_CHANGED,
                            "The price is " + offer.price() + " coins, not " + expectedPrice + ". Nothing was charged.")
                    .with("price", offer.price());
        }
    }
}
