package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.shared.api.model.PaidOrder;
import dev.gemfall.client.shared.api.model.SeenOrder;
import dev.gemfall.client.shared.api.routes.ShopRoutes;
import dev.gemfall.client.shared.platform.Timers;
import dev.gemfall.client.shared.util.CallbackGuard;
import dev.gemfall.client.shared.util.Lists;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Fetches the orders of which the player has yet to be told. One serves all views, for as long as the page lives. */
final class OrderTracker {
    private static final int MOST_AT_ONCE = 20;

    /** For so long a failure is told again with any other news, which would otherwise replace it before it is read. */
    private static final double SECONDS_TO_READ = 10;

    /** The server goes on listing an order until it has heard that it was seen. */
    private final Set<String> announced = new HashSet<>();

    private final CallbackGuard latest = new CallbackGuard();
    private List<PaidOrder> failed = List.of();
    private double failureToldAt;

    /** {@code arrived} gets those orders, if there are any. An answer that a later request overtakes is dropped. */
    void collect(PlayerApi api, Timers timers, Consumer<List<PaidOrder>> arrived) {
        latest.leave();
        api.fetch(ShopRoutes.listOrders(true, null, MOST_AT_ONCE), latest.whileHere(reply -> {
            List<PaidOrder> fresh = new ArrayList<>();
            for (PaidOrder order : reply.isOk() ? reply.body().items() : List.<PaidOrder>of()) {
                // One that has failed may be delivered after all, and any may be refunded.
                if (announced.add(order.transaction() + " " + order.failure() + " " + order.refundedAt())) {
                    fresh.add(order);
                }
                var shown = new SeenOrder().failure(order.failure()).refundedAt(order.refundedAt());
                api.write(ShopRoutes.markOrderSeen(order.transaction(), shown), noted -> {});
            }
            if (!fresh.isEmpty()) {
                arrived.accept(withUnreadFailures(fresh, timers.now()));
            }
        }));
    }

    static boolean isOwed(PaidOrder order) {
        return order.failure() != null && order.refundedAt() == null;
    }

    private List<PaidOrder> withUnreadFailures(List<PaidOrder> fresh, double now) {
        List<PaidOrder> news = new ArrayList<>(fresh);
        if (now < failureToldAt + SECONDS_TO_READ) {
            news.addAll(Lists.filter(
                    failed,
                    earlier -> !Lists.any(fresh, order -> order.transaction().equals(earlier.transaction()))));
        }
        if (Lists.any(fresh, OrderTracker::isOwed)) {
            failureToldAt = now;
        }
        failed = Lists.filter(news, OrderTracker::isOwed);
        return news;
    }
}
