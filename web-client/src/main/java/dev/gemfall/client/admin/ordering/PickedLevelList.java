package dev.gemfall.client.admin.ordering;

import dev.gemfall.client.admin.level.AdminGameMode;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.client.shared.util.Lists;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;

/** The levels of a chapter that is about to be published, with buttons that change their order. */
final class PickedLevelList {
    private final Theme theme;
    private final AdminGameMode board;
    private final IntFunction<JsonValue> documentAt;
    private final List<Integer> order;
    private final Consumer<List<Integer>> reordered;
    private final Map<Integer, Element> rows = new HashMap<>();

    /** {@code order} holds indexes for {@code documentAt}. */
    PickedLevelList(
            Theme theme,
            AdminGameMode board,
            IntFunction<JsonValue> documentAt,
            List<Integer> order,
            Consumer<List<Integer>> reordered) {
        this.theme = theme;
        this.board = board;
        this.documentAt = documentAt;
        this.order = new ArrayList<>(order);
        this.reordered = reordered;
    }

    List<?> documents() {
        return Lists.map(order, index -> documentAt.apply(index).members());
    }

    void showIn(Element list) {
        for (Integer index : order) {
            JsonValue document = documentAt.apply(index);
            Element row = list.append(theme.build("picked-level"));
            rows.put(index, row);
            board.thumbnail().draw(theme, row.find(".order-picture"), document, false);
            row.find("b").setText(document.text("name"));
            for (Element button : row.findAll("button")) {
                int step = Integer.parseInt(button.attribute("data-step"));
                button.setAttribute("aria-label", "Move " + document.text("name") + (step < 0 ? " earlier" : " later"));
                button.on("click", () -> {
                    move(list, index, step);
                    button.focus();
                });
            }
        }
    }

    private void move(Element list, Integer index, int step) {
        int place = order.indexOf(index);
        if (place + step >= 0 && place + step < order.size()) {
            Collections.swap(order, place, place + step);
            order.forEach(each -> list.append(Objects.requireNonNull(rows.get(each))));
            reordered.accept(new ArrayList<>(order));
        }
    }
}
