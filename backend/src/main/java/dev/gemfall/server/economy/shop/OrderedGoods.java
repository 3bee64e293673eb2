package dev.gemfall.server.economy.shop;

import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.economy.wallet.ContentsDelivery;
import dev.gemfall.server.economy.wallet.LedgerAssets;
import dev.gemfall.server.economy.wallet.Lives;
import java.time.Clock;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Hands over an item that has been paid for elsewhere. It is owed whether or not the shop would sell it to this player now. */
@Component
record OrderedGoods(ShopOffers offers, PurchaseLimits limits, ContentsDelivery delivery, Lives lives, Clock clock) {
    record Outcome(Contents delivered, PaidOrder.@Nullable Failure failure) {
        static Outcome nothing(PaidOrder.@Nullable Failure failure) {
            return new Outcome(Contents.NOTHING, failure);
        }
    }

    /** Under the player's lock. */
    Outcome deliver(UUID player, String id, String transaction) {
        return offers.all()
                .filter(item -> item.id().equals(id))
                .findFirst()
                .map(item -> deliver(player, item, transaction))
                .orElse(Outcome.nothing(PaidOrder.Failure.NO_SUCH_ITEM));
    }

    /** Under the player's lock. Gives the shortfall. */
    Contents takeBack(UUID player, PaidOrder order) {
        return order.delivered().minus(delivery.takeBack(player, order.delivered(), "refund", order.transaction()));
    }

    private Outcome deliver(UUID player, ShopItem item, String transaction) {
        boolean ofUse = offers.isOfUse(player, item);
        Contents goods = item.kind() == ShopItem.Kind.LIVES ? refill(player) : item.contents();
        delivery.give(player, goods, "order", transaction);
        limits.count(player, item, 1, clock.instant());
        return new Outcome(goods, ofUse ? null : PaidOrder.Failure.OF_NO_USE);
    }

    /** A player who lacks none gets them all on top, since they have paid. */
    private Contents refill(UUID player) {
        Lives.Count count = lives.count(player);
        return Contents.of(
                LedgerAssets.LIVES, count.lives() < count.most() ? (int) (count.most() - count.lives()) : count.most());
    }
}
