package dev.gemfall.client.admin.shop;

import dev.gemfall.client.admin.form.AssetPictures;
import dev.gemfall.client.admin.form.BoosterFields;
import dev.gemfall.client.admin.form.JsonDraft;
import dev.gemfall.client.admin.shell.AdminRequest;
import dev.gemfall.client.admin.shell.Answer;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.NavigationEntry;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;

/** {@code #/sets} lists the object sets, {@code #/sets/new} adds one, and {@code #/sets/edit/type} changes one. */
public final class ObjectSetsPage {
    static final String ROUTE = "settings/object-sets";
    private static final String EDIT = "edit/";

    private final PageContext visit;
    private final RequiredTiers needs;
    private final Element page;

    private ObjectSetsPage(PageContext visit, RequiredTiers needs) {
        this.needs = needs;
        this.visit = visit;
        page = visit.show("sets-page");
    }

    public static NavigationEntry section() {
        return new NavigationEntry(
                "sets",
                "Object sets",
                "set-fruits",
                "pages/sets.html",
                visit -> visit.load(
                        PictureSlot.FILE,
                        () -> visit.reloadSkin(() -> RequiredTiers.load(visit.api(), needs -> open(visit, needs)))));
    }

    static String nameOf(JsonValue set) {
        return set.child("shop").raw("name") == null
                ? set.text("type")
                : set.child("shop").text("name");
    }

    private static void open(PageContext visit, RequiredTiers needs) {
        String argument = visit.argument();
        if (argument.equals("new")) {
            ObjectSetEditor.add(visit, needs);
        } else if (argument.startsWith(EDIT)) {
            visit.api()
                    .get(ROUTE + "/" + visit.desk().encode(argument.substring(EDIT.length())))
                    .send(set -> ObjectSetEditor.edit(visit, needs, set));
        } else {
            visit.api().get(ROUTE).send(sets -> new ObjectSetsPage(visit, needs).show(sets.body()));
        }
    }

    private void show(JsonValue sets) {
        Element list = page.find(".set-list");
        list.setText("");
        sets.children("objects").forEach(set -> list.append(card(set)));
    }

    private Element card(JsonValue set) {
        JsonValue shop = set.child("shop");
        boolean retired = shop.flag("retired");
        Element card = visit.build("set-card");
        card.setAttribute("data-set", set.text("type"));
        card.setClass("retired", retired);
        card.find("h2").setText(nameOf(set));
        Element terms = card.find(".terms");
        if (shop.whole("price") > 0) {
            BoosterFields.addAmount(visit.theme(), terms, "coins", NumberFormat.whole(shop.whole("price")));
        }
        if (retired) {
            SmallWidgets.badge(terms, "", "Retired");
        } else if (shop.whole("price") == 0) {
            SmallWidgets.badge(terms, "good", "Free for everybody");
        }
        String warning = retired ? "" : needs.warningFor(set.values("levels").size());
        if (!warning.isEmpty()) {
            SmallWidgets.add(terms, "p", "callout warn", warning);
        }
        showPictures(card, set);
        card.find(".edit").setAttribute("href", "#/sets/" + EDIT + set.text("type"));
        card.find(".edit").setAttribute("aria-label", "Edit " + nameOf(set));
        Element toggle = card.find(".retire");
        String action = retired ? "Bring back" : "Retire";
        toggle.setText(action);
        toggle.setAttribute("aria-label", action + " " + nameOf(set));
        toggle.on(
                "click",
                () -> visit.api()
                        .get(ROUTE + "/" + set.text("type"))
                        .from(toggle)
                        .send(latest -> ask(latest, action, !retired)));
        return card;
    }

    private void showPictures(Element card, JsonValue set) {
        AssetPictures pictures = new AssetPictures(visit);
        String cover = set.child("shop").text("sprite");
        pictures.show(card.find(".cover"), cover);
        int missing = pictures.has(cover) ? 0 : 1;
        for (Object tier : set.values("levels")) {
            pictures.add(card.find(".tier-strip"), tier.toString()).setAttribute("title", tier.toString());
            missing += pictures.has(tier.toString()) ? 0 : 1;
        }
        if (missing > 0) {
            SmallWidgets.badge(card.find(".terms"), "warn", NumberFormat.count(missing, "picture") + " missing");
        }
    }

    private void ask(Answer set, String action, boolean retire) {
        String name = nameOf(set.body());
        String effect = set.body().child("shop").whole("price") == 0
                ? "It is free, so every player will have it."
                : needs.levelsFor(set.body().values("levels").size()) == 0
                        ? needs.warningFor(0)
                        : "It goes on sale again at once.";
        ModalDialog dialog = visit.dialog(action + " " + name + "?")
                .text(retire ? "It leaves the shop. Whoever has bought it or played with it keeps it." : effect);
        AdminRequest call = visit.api()
                .put(ROUTE + "/" + set.body().text("type"))
                .body(JsonDraft.of(set.body())
                        .with("shop.retired", retire ? true : null)
                        .tree())
                .ifMatch(set.etag());
        dialog.submit(
                        action,
                        retire ? "danger" : "primary",
                        () -> dialog.sending(call)
                                .orElse(refusal -> {
                                    dialog.close();
                                    visit.notices().complain(refusal);
                                })
                                .send(saved -> {
                                    dialog.close();
                                    visit.notices().say(name + (retire ? " is retired." : " is back."));
                                    refresh(set.body().text("type"));
                                }))
                .open();
    }

    private void refresh(String changed) {
        visit.api().get(ROUTE).send(sets -> {
            show(sets.body());
            page.find("[data-set='" + changed + "'] .retire").focus();
        });
    }
}
