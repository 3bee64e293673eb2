package dev.gemfall.client.admin.player;

import dev.gemfall.client.admin.form.AdminLinks;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.Pager;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.api.model.PagePaidOrder;
import dev.gemfall.client.shared.api.model.PaidOrder;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import java.util.Objects;

/** The payments for which a player has got nothing. The list shows only while there are any. */
record OwedOrders(AdminApi api, Theme theme) {
    static String explain(String failure) {
        return switch (failure) {
            case "no_such_player" -> "The player is deleted or unknown";
            case "no_such_item" -> "The shop has no such item";
            default -> "The player had no use for it";
        };
    }

    void show(Element place) {
        new Pager<PaidOrder>(api, place, this::addRow)
                .show(AdminRoutes.listAllOrders(true, null, null).paged(PagePaidOrder::items));
    }

    private void addRow(Element rows, PaidOrder order) {
        Element row = rows.add("tr");
        SmallWidgets.add(row, "td", "when", theme.page().localTime(Objects.requireNonNull(order.orderedAt())));
        Element item = SmallWidgets.add(row, "td", "words", Objects.requireNonNull(order.item()));
        SmallWidgets.add(item.add("div"), "code", "muted", order.transaction());
        Element why = SmallWidgets.add(row, "td", "words", explain(Objects.requireNonNull(order.failure())));
        String player = order.player();
        if (player != null) {
            SmallWidgets.add(why.add("div"), "a", "", "Show the player")
                    .setAttribute("href", AdminLinks.player(player));
        }
    }
}
