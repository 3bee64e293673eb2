package dev.gemfall.server.economy.shop;

import dev.gemfall.server.economy.wallet.Contents;
import dev.gemfall.server.economy.wallet.ContentsDelivery;
import dev.gemfall.server.economy.wallet.LedgerAssets;
import dev.gemfall.server.economy.wallet.Lives;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Hands over an item that has been paid for elsewhere. It is owed whether or not the shop would sell it to this player now. */
@Component
record OrderedGoods(
        ShopOffers offers,
        OwnedObjectSets sets,
        PurchaseLimits limits,
        ContentsDelivery delivery,
        Lives lives,
        Clock clock) {
    record Outcome(PaidOrder.Status status, Contents delivered, PaidOrder.@Nullable Failure failure) {
        static final Outcome CANCELLED = new Outcome(PaidOrder.Status.CANCELLED, Contents.NOTHING, null);

        static Outcome of(Contents delivered, boolean ofUse) {
            return new Outcome(PaidOrder.Status.DELIVERED, delivered, ofUse ? null : PaidOrder.Failure.OF_NO_USE);
        }

        static Outcome refused(PaidOrder.Failure failure) {
            return new Outcome(PaidOrder.Status.REFUSED, Contents.NOTHING, failure);
        }
    }

    /**
     * Under the player's lock.
     *
     * @param seen what the item held at the player's checkout, which they get even if it has been changed or removed
     */
    Outcome deliver(UUID player, String id, @Nullable Contents seen, String transaction) {
        Optional<ShopItem> item =
                offers.all().filter(each -> each.id().equals(id)).findFirst();
        Contents goods = seen != null
                ? seen
                : item.map(present -> contentsOf(player, present)).orElse(null);
        if (goods == null) {
            return Outcome.refused(PaidOrder.Failure.NO_SUCH_ITEM);
        }
        boolean ofUse = offers.isOfUse(player, goods);
        delivery.give(player, goods, "order", transaction);
        item.ifPresent(present -> limits.count(player, present, 1, clock.instant()));
        return Outcome.of(goods, ofUse);
    }

    /** Under the player's lock. Gives the shortfall. */
    Contents takeBack(UUID player, PaidOrder order) {
        return order.delivered().minus(delivery.takeBack(player, order.delivered(), "refund", order.transaction()));
    }

    /** Whether the order holds a set that the player would lose if all the {@code spare} orders, it too, were refunded. */
    boolean givesASetAfterAll(UUID player, PaidOrder order, List<PaidOrder> spare) {
        Contents together = spare.stream().map(PaidOrder::delivered).reduce(Contents.NOTHING, Contents::plus);
        return sets.lostWithout(player, together).stream().anyMatch(order.delivered()::has);
    }

    private Contents contentsOf(UUID player, ShopItem item) {
        return item.kind() == ShopItem.Kind.LIVES ? refill(player) : item.contents();
    }

    /** A player who lacks none gets them all on top, since they have paid. */
    private Contents refill(UUID player) {
        Lives.Count count = lives.count(player);
        return Contents.of(
                LedgerAssets.LIVES, count.lives() < count.most() ? (int) (count.most() - count.lives()) : count.most());
    }
}
