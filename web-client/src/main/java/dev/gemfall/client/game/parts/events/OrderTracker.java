package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.shared.api.model.PaidOrder;
import dev.gemfall.client.shared.api.model.SeenOrder;
import dev.gemfall.client.shared.api.routes.ShopRoutes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Fetches the orders of which the player has yet to be told. One serves all views, for as long as the page lives. */
final class OrderTracker {
    private static final int MOST_AT_ONCE = 20;

    /** The server goes on listing an order until it has heard that it was seen. */
    private final Set<String> announced = new HashSet<>();

    /** {@code arrived} gets those orders, if there are any, and each only once. */
    void collect(PlayerApi api, Consumer<List<PaidOrder>> arrived) {
        api.fetch(ShopRoutes.listOrders(true, null, MOST_AT_ONCE), reply -> {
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
                arrived.accept(fresh);
            }
        });
    }
}
