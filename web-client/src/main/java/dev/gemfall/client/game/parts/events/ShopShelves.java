package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.model.Offer;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Sorts the shop's rows onto shelves, with sales and offers first. A row keeps its place for as long as the shop is
 * open, also when its offer is over, so that no other price slides under a finger.
 */
final class ShopShelves {
    private final Ui ui;
    private final Element shelves;
    private final Map<String, Element> rows = new HashMap<>();

    ShopShelves(Ui ui, Element holder) {
        this.ui = ui;
        shelves = holder.append(ui.build("shelves"));
    }

    void show(List<Offer> items, Function<Offer, Element> rowOf) {
        rows.forEach((id, row) -> {
            if (!Lists.any(items, item -> item.id().equals(id))) {
                row.setClass("over", true);
                row.find(".terms").setContent(ui.build("offer-over"));
                row.find(".buy").setDisabled(true);
            }
        });
        items.forEach(item -> place(item, rowOf.apply(item)));
    }

    private void place(Offer item, Element row) {
        Element old = rows.put(item.id(), row);
        if (old != null) {
            row.moveBefore(old);
            old.remove();
            return;
        }
        String kind = ShopRow.isSpecial(item) ? "special" : item.kind();
        // A newer server may sell kinds that this page has no shelf for.
        for (Element shelf : shelves.findAll(".shelf")) {
            if (shelf.attribute("data-kind").equals(kind)) {
                shelf.setHidden(false);
                shelf.find("ul").append(row);
            }
        }
    }
}
