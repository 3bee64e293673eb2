package dev.gemfall.client.admin.player;

import dev.gemfall.client.admin.form.ContentsWidgets;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.Pager;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.api.model.PagePaidOrder;
import dev.gemfall.client.shared.api.model.PaidOrder;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a player has paid for elsewhere, newest first, with what a refund could not take back. */
final class OrderTable {
    private final Theme theme;
    private final Pager<PaidOrder> pager;

    OrderTable(AdminApi api, Theme theme, Element place) {
        this.theme = theme;
        pager = new Pager<>(api, place, this::addRow);
    }

    void show(String player) {
        pager.show(AdminRoutes.listPlayersOrders(player).paged(PagePaidOrder::items));
    }

    private void addRow(Element rows, PaidOrder order) {
        Element row = rows.add("tr");
        SmallWidgets.add(row, "td", "when", time(order.orderedAt()));
        Element item = SmallWidgets.add(row, "td", "words", Objects.toString(order.item(), ""));
        SmallWidgets.add(item.add("div"), "code", "muted", order.transaction());
        Element delivered = SmallWidgets.add(
                row, "td", "words", order.delivered().keys().isEmpty() ? "" : ContentsWidgets.words(order.delivered()));
        String failure = order.failure();
        if (failure != null) {
            SmallWidgets.add(delivered, "div", "loss", OwedOrders.explain(failure));
        }
        showRefund(row.add("td"), order);
    }

    private void showRefund(Element cell, PaidOrder order) {
        if (order.refundedAt() == null) {
            cell.setText("No");
            return;
        }
        SmallWidgets.add(cell, "div", "when", time(order.refundedAt()));
        if (!order.shortfall().keys().isEmpty()) {
            SmallWidgets.add(cell, "div", "loss", "Shortfall: " + ContentsWidgets.words(order.shortfall()));
        }
    }

    private String time(@Nullable String instant) {
        return instant == null ? "" : theme.page().localTime(instant);
    }
}
