package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.ContentsView;
import dev.gemfall.client.shared.api.model.PaidOrder;
import dev.gemfall.client.shared.util.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says what has arrived, failed or been refunded: in the shop if that is open, and otherwise as a notice, which leaves a game playable. */
final class OrderAnnouncer {
    /** More would not fit the notice. The wallet's history has them all. */
    private static final int MOST_NAMED = 3;

    private final OrderTracker tracker = new OrderTracker();
    private @Nullable ShopPanel shop;

    void shopOpened(ShopPanel opened) {
        shop = opened;
    }

    void announceUnseen(PartContext context) {
        Ui ui = context.ui();
        tracker.collect(context.api(), ui.timers(), orders -> {
            List<PaidOrder> delivered =
                    Lists.filter(orders, order -> order.failure() == null && order.refundedAt() == null);
            String words = setbacks(ui, orders);
            if (!delivered.isEmpty()) {
                words = words(ui, delivered) + (words.isEmpty() ? "" : ". " + words);
                ui.theme().sounds().play("purchase");
            }
            if (shop != null && shop.isOpen()) {
                shop.showArrival(words);
            } else {
                ui.notices().showBriefly(words);
            }
        });
    }

    private static String setbacks(Ui ui, List<PaidOrder> orders) {
        List<PaidOrder> refunded = Lists.filter(orders, order -> order.refundedAt() != null);
        List<String> sentences = new ArrayList<>();
        if (!refunded.isEmpty()) {
            boolean tookBack = Lists.any(
                    refunded,
                    order ->
                            order.failure() == null && !order.delivered().keys().isEmpty());
            sentences.add(ui.text(tookBack ? "order.takenBack" : "order.refunded"));
        }
        if (Lists.any(orders, OrderTracker::isOwed)) {
            sentences.add(ui.text("order.failed"));
        }
        return String.join(" ", sentences);
    }

    private static String words(Ui ui, List<PaidOrder> orders) {
        Map<String, Integer> sums = new LinkedHashMap<>();
        for (PaidOrder order : orders) {
            NumbersByAsset delivered = new NumbersByAsset(order.delivered());
            delivered.assets().forEach(asset -> sums.merge(asset, delivered.of(asset), Integer::sum));
        }
        List<String> things = new ArrayList<>();
        sums.forEach((asset, amount) -> things.add(words(ui, asset, amount)));
        String named = String.join(", ", things.subList(0, Math.min(things.size(), MOST_NAMED)));
        return ui.text(things.size() > MOST_NAMED ? "order.arrived.more" : "order.arrived", named);
    }

    private static String words(Ui ui, String asset, int amount) {
        return switch (asset) {
            case "coins", "lives" -> ui.text("order." + asset, amount);
            case ContentsView.UNLIMITED_LIVES -> ui.text("order.unlimited", ContentsView.amountOf(ui, asset, amount));
            default ->
                asset.startsWith("set:")
                        ? ui.text("order.set")
                        : ui.text("order.booster", amount, ui.text("thing." + asset));
        };
    }
}
