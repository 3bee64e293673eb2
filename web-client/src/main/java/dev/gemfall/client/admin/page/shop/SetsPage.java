package dev.gemfall.client.admin.page.shop;

import dev.gemfall.client.admin.Answer;
import dev.gemfall.client.admin.Call;
import dev.gemfall.client.admin.Dialog;
import dev.gemfall.client.admin.Figures;
import dev.gemfall.client.admin.Parts;
import dev.gemfall.client.admin.Section;
import dev.gemfall.client.admin.Visit;
import dev.gemfall.client.admin.page.Boosters;
import dev.gemfall.client.admin.page.Draft;
import dev.gemfall.client.admin.page.Pictures;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;

/** {@code #/sets} lists the object sets, {@code #/sets/new} adds one, and {@code #/sets/edit/type} changes one. */
public final class SetsPage {
    static final String ROUTE = "settings/object-sets";
    private static final String EDIT = "edit/";

    private final Visit visit;
    private final TierNeeds needs;
    private final Element page;

    private SetsPage(Visit visit, TierNeeds needs) {
        this.needs = needs;
        this.visit = visit;
        page = visit.show("sets-page");
    }

    public static Section section() {
        return new Section(
                "sets",
                "Object sets",
                "set-fruits",
                "pages/sets.html",
                visit -> visit.load(
                        PictureSlot.FILE,
                        () -> visit.reloadSkin(() -> TierNeeds.load(visit.api(), needs -> open(visit, needs)))));
    }

    static String nameOf(Doc set) {
        return set.child("shop").raw("name") == null
                ? set.text("type")
                : set.child("shop").text("name");
    }

    private static void open(Visit visit, TierNeeds needs) {
        String argument = visit.argument();
        if (argument.equals("new")) {
            SetEditor.add(visit, needs);
        } else if (argument.startsWith(EDIT)) {
            visit.api()
                    .get(ROUTE + "/" + visit.desk().encode(argument.substring(EDIT.length())))
                    .send(set -> SetEditor.edit(visit, needs, set));
        } else {
            visit.api().get(ROUTE).send(sets -> new SetsPage(visit, needs).show(sets.body()));
        }
    }

    private void show(Doc sets) {
        Element list = page.find(".set-list");
        list.setText("");
        sets.children("objects").forEach(set -> list.append(card(set)));
    }

    private Element card(Doc set) {
        Doc shop = set.child("shop");
        boolean retired = shop.flag("retired");
        Element card = visit.build("set-card");
        card.setAttribute("data-set", set.text("type"));
        card.setClass("retired", retired);
        card.find("h2").setText(nameOf(set));
        Element terms = card.find(".terms");
        if (shop.whole("price") > 0) {
            Boosters.addAmount(visit.theme(), terms, "coins", Figures.whole(shop.whole("price")));
        }
        if (retired) {
            Parts.badge(terms, "", "Retired");
        } else if (shop.whole("price") == 0) {
            Parts.badge(terms, "good", "Free for everybody");
        }
        String warning = retired ? "" : needs.warningFor(set.values("levels").size());
        if (!warning.isEmpty()) {
            Parts.add(terms, "p", "callout warn", warning);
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

    private void showPictures(Element card, Doc set) {
        Pictures pictures = new Pictures(visit);
        String cover = set.child("shop").text("sprite");
        pictures.show(card.find(".cover"), cover);
        int missing = pictures.has(cover) ? 0 : 1;
        for (Object tier : set.values("levels")) {
            pictures.add(card.find(".tier-strip"), tier.toString()).setAttribute("title", tier.toString());
            missing += pictures.has(tier.toString()) ? 0 : 1;
        }
        if (missing > 0) {
            Parts.badge(card.find(".terms"), "warn", Figures.count(missing, "picture") + " missing");
        }
    }

    private void ask(Answer set, String action, boolean retire) {
        String name = nameOf(set.body());
        String effect = set.body().child("shop").whole("price") == 0
                ? "It is free, so every player will have it."
                : needs.levelsFor(set.body().values("levels").size()) == 0
                        ? needs.warningFor(0)
                        : "It goes on sale again at once.";
        Dialog dialog = visit.dialog(action + " " + name + "?")
                .text(retire ? "It leaves the shop. Whoever has bought it or played with it keeps it." : effect);
        Call call = visit.api()
                .put(ROUTE + "/" + set.body().text("type"))
                .body(Draft.of(set.body())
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
