package dev.gemfall.server.economy.shop;

import dev.gemfall.server.core.process.MetricCounters;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Counts the items that the shop sells. */
@Component
class PurchaseMetricsListener {
    private final MetricCounters counters;

    PurchaseMetricsListener(MetricCounters counters) {
        this.counters = counters;
    }

    @EventListener
    void count(ItemPurchased purchase) {
        counters.add("purchases", purchase.quantity(), "item", purchase.item());
    }
}
