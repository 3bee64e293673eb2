package dev.gemfall.client.admin.shop;

import dev.gemfall.client.admin.form.AssetPictures;
import dev.gemfall.client.admin.form.BoosterFields;
import dev.gemfall.client.admin.form.JsonDraft;
import dev.gemfall.client.admin.shell.Answer;
import dev.gemfall.client.admin.shell.NavigationEntry;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The items for sale, on the shelves that players see them on. */
public final class ShopPage {
    static final String ROUTE = "settings/shop";

    private final PageContext visit;
    private final Element page;
    private Answer shop;

    private ShopPage(PageContext visit, Answer shop) {
        this.visit = visit;
        this.shop = shop;
        page = visit.show("shop-page");
        page.find(".add").on("click", () -> ShopItemDialog.add(visit, this::refresh));
    }

    public static NavigationEntry section() {
        return new NavigationEntry(
                "shop",
                "Shop",
                "shop",
                "pages/shop.html",
                visit -> visit.load(
                        PictureSlot.FILE,
                        () -> visit.reloadSkin(
                                () -> visit.api().get(ROUTE).send(shop -> new ShopPage(visit, shop).show()))));
    }

    static String pictureOf(JsonValue item) {
        return item.raw("sprite") == null ? item.text("id") : item.text("sprite");
    }

    static String nameOf(JsonValue item) {
        return item.raw("name") == null ? item.text("id") : item.text("name");
    }

    private static String kindOf(JsonValue item) {
        return item.raw("kind") == null ? "booster" : item.text("kind");
    }

    private void refresh() {
        refresh(() -> {});
    }

    private void refresh(Runnable then) {
        visit.api().get(ROUTE).send(fresh -> {
            shop = fresh;
            show();
            then.run();
        });
    }

    /** Puts the focus back on a button of a row that has been drawn anew. */
    private void focus(String id, String button) {
        page.findAll("[data-item='" + id + "'] .edit").forEach(Element::focus);
        page.findAll("[data-item='" + id + "'] " + button).forEach(Element::focus);
    }

    private void show() {
        List<JsonValue> items = shop.body().children("items");
        page.find(".empty").setHidden(!items.isEmpty());
        page.find("table").setHidden(items.isEmpty());
        for (Element shelf : page.findAll("tbody")) {
            shelf.findAll("[data-item]").forEach(Element::remove);
            List<Integer> places = new ArrayList<>();
            for (int place = 0; place < items.size(); place++) {
                if (kindOf(items.get(place)).equals(shelf.attribute("data-kind"))) {
                    places.add(place);
                }
            }
            shelf.setHidden(places.isEmpty());
            for (int i = 0; i < places.size(); i++) {
                int place = places.get(i);
                JsonValue item = items.get(place);
                Element row = row(item);
                offerMove(row, ".up", item, place, places.get(Math.max(0, i - 1)));
                offerMove(row, ".down", item, place, places.get(Math.min(places.size() - 1, i + 1)));
                shelf.append(row);
            }
        }
    }

    private Element row(JsonValue item) {
        String id = item.text("id");
        AssetPictures pictures = new AssetPictures(visit);
        Element row = visit.build("shop-item");
        row.setAttribute("data-item", id);
        pictures.show(row.find(".thumb"), pictureOf(item));
        row.find(".badge").setHidden(pictures.has(pictureOf(item)));
        row.find("b").setText(nameOf(item));
        row.find("code").setText(id);
        Element holds = row.find(".amounts");
        if (kindOf(item).equals("lives")) {
            BoosterFields.addAmount(visit.theme(), holds, "lives", "All that are missing");
        }
        for (String booster : BoosterFields.ALL) {
            int amount = item.child("contents").whole(booster);
            if (amount > 0) {
                BoosterFields.addAmount(visit.theme(), holds, booster, "×" + NumberFormat.whole(amount));
            }
        }
        BoosterFields.addAmount(visit.theme(), row.find(".number"), "coins", NumberFormat.whole(item.whole("price")));
        for (Element button : row.findAll("button")) {
            button.setAttribute("aria-label", button.attribute("aria-label") + ": " + nameOf(item));
        }
        row.find(".edit")
                .on(
                        "click",
                        () -> withLatest(
                                id,
                                latest -> ShopItemDialog.edit(visit, latest, () -> refresh(() -> focus(id, ".edit")))));
        row.find(".remove").on("click", () -> withLatest(id, this::remove));
        return row;
    }

    private void offerMove(Element row, String button, JsonValue item, int from, int to) {
        row.find(button).setDisabled(from == to);
        row.find(button)
                .on(
                        "click",
                        () -> visit.api()
                                .put(ROUTE)
                                .body(JsonDraft.of(shop.body())
                                        .swapping("items", from, to)
                                        .tree())
                                .ifMatch(shop.etag())
                                // One move at a time, since the next needs this one's version.
                                .from(page.find("table"))
                                .on("changed_meanwhile", stale -> startOver())
                                .send(saved -> {
                                    shop = new Answer(
                                            saved.status(), saved.body().child("document"), saved.etag());
                                    show();
                                    focus(item.text("id"), button);
                                }));
    }

    private void withLatest(String id, Consumer<Answer> then) {
        visit.api()
                .get(ROUTE + "/" + id)
                .on("no_such_entry", gone -> startOver())
                .send(then);
    }

    private void remove(Answer item) {
        String name = nameOf(item.body());
        visit.confirm(
                "Remove " + name + "?",
                "It leaves the shop at once. Players keep what they have bought.",
                "Remove",
                () -> visit.api()
                        .delete(ROUTE + "/" + item.body().text("id"))
                        .ifMatch(item.etag())
                        .on("changed_meanwhile", stale -> startOver())
                        .on("no_such_entry", gone -> startOver())
                        .send(gone -> {
                            visit.notices().say(name + " has left the shop.");
                            refresh(page.find(".add")::focus);
                        }));
    }

    private void startOver() {
        visit.notices().complain("Somebody else has changed the shop. This is how it is now; try again.");
        refresh();
    }
}
