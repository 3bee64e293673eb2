package dev.gemfall.client.admin.player;

import dev.gemfall.client.admin.form.AdminLinks;
import dev.gemfall.client.admin.form.AssetPictures;
import dev.gemfall.client.admin.form.BoosterFields;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.admin.shell.Pager;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.admin.shell.Tabs;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Translations;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** One player: what they have, their ledger and their games. */
final class PlayerPage {
    private final PageContext visit;
    private final String route;
    private final Element page;
    private final Pager ledger;
    private JsonValue player;

    private PlayerPage(PageContext visit, String route, JsonValue player) {
        this.visit = visit;
        this.route = route;
        this.player = player;
        page = visit.show("player-page");
        ledger = pager("#player-ledger", this::addEntry);
    }

    static void open(PageContext visit) {
        String route = "players/" + visit.desk().encode(visit.argument());
        visit.api().get(route).send(player -> new PlayerPage(visit, route, player.body()).start());
    }

    private void start() {
        Pager games = pager("#player-games", this::addGame);
        Tabs tabs = new Tabs(page, page.find("[role=tablist]"), panel -> {
            if (panel.equals("player-games")) {
                games.show(route + "/games");
            } else {
                ledger.show(route + "/ledger");
            }
        });
        tabs.select("player-ledger");
        onClick(".grant", PlayerActions::grant);
        onClick(".ban", PlayerActions::ban);
        onClick(".lift", PlayerActions::liftBan);
        onClick(".reset", PlayerActions::resetPassword);
        onClick(".role", PlayerActions::changeRole);
        show();
    }

    private void onClick(String button, Consumer<PlayerActions> action) {
        page.find(button).on("click", () -> action.accept(new PlayerActions(visit, route, player, this::refresh)));
    }

    private Pager pager(String panel, BiConsumer<Element, JsonValue> fill) {
        Element rows = page.find(panel + " tbody");
        return new Pager(
                visit.api(),
                rows,
                page.find(panel + " .empty"),
                page.find(panel + " .more"),
                item -> fill.accept(rows.add("tr"), item));
    }

    private void refresh() {
        visit.api().get(route).send(fresh -> {
            player = fresh.body();
            show();
            ledger.show(route + "/ledger");
        });
    }

    private void show() {
        boolean banned = player.raw("banned") != null;
        boolean self = player.text("id").equals(visit.admin().text("id"));
        visit.setTitle(player.text("name"));
        page.find("h1 bdi").setText(player.text("name"));
        page.find(".badges").setText("");
        PlayersPage.addBadges(page.find(".badges"), player);
        page.find(".joined").setText(time(player.text("createdAt")));
        page.find(".player-id").setText(player.text("id"));
        page.find(".history").setAttribute("href", "#/audit/" + player.text("id"));
        page.find(".ban-note").setHidden(!banned);
        page.find(".ban-note bdi").setText(player.text("banned"));
        page.find(".ban").setHidden(banned || player.flag("admin"));
        page.find(".reset").setHidden(player.flag("guest") || self);
        page.find(".role").setHidden(player.flag("guest") || self || banned);
        page.find(".role").setText(player.flag("admin") ? "Take the admin role" : "Make an admin");
        Element holdings = page.find(".holdings");
        holdings.setText("");
        addHolding(holdings, "coin", "Coins", player.whole("coins"));
        addHolding(holdings, "life", "Lives", player.whole("lives"));
        addHolding(holdings, "star", "Stars", player.whole("stars"));
        BoosterFields.ALL.forEach(booster -> addHolding(
                holdings,
                booster,
                BoosterFields.title(booster),
                player.child("boosters").whole(booster)));
    }

    private void addHolding(Element list, String sprite, String title, int amount) {
        Element holding = list.add("div");
        Element term = SmallWidgets.add(holding, "dt", "amount", "");
        visit.theme().addSprite(term, sprite, "");
        term.add("span").setText(title);
        holding.add("dd").setText(NumberFormat.whole(amount));
    }

    private void addEntry(Element row, JsonValue entry) {
        SmallWidgets.add(row, "td", "when", time(entry.text("createdAt")));
        SmallWidgets.add(row, "td", "words", reason(entry.text("reason")));
        String asset = entry.text("asset");
        Element what = SmallWidgets.add(row.add("td"), "span", "amount", "");
        new AssetPictures(visit).add(what, asset.startsWith("set:") ? "basket" : BoosterFields.sprite(asset));
        what.add("span")
                .setText(
                        asset.startsWith("set:")
                                ? "Set " + asset.substring("set:".length())
                                : BoosterFields.title(asset));
        int amount = entry.whole("amount");
        SmallWidgets.add(
                row,
                "td",
                amount > 0 ? "number gain" : "number loss",
                (amount > 0 ? "+" : "−") + NumberFormat.whole(Math.abs(amount)));
    }

    /** In the words that the player sees. An admin's own follow a colon. */
    private String reason(String reason) {
        int colon = reason.indexOf(':');
        String key = "reason." + (colon < 0 ? reason : reason.substring(0, colon));
        Translations words = visit.theme().messages();
        return words.has(key) ? words.text(key) + (colon < 0 ? "" : reason.substring(colon)) : reason;
    }

    private void addGame(Element row, JsonValue game) {
        SmallWidgets.add(row, "td", "when", time(game.text("startedAt")));
        Element level = SmallWidgets.add(row.add("td"), "div", "row", "");
        AdminLinks.add(level, game.text("level"), AdminLinks.level(game.text("level")));
        switch (game.text("kind")) {
            case "daily" -> SmallWidgets.badge(level, "", "Daily challenge");
            case "endless" -> SmallWidgets.badge(level, "", "Endless");
            case "coop" -> SmallWidgets.badge(level, "", "Co-op");
            default -> {}
        }
        Element result = row.add("td");
        switch (game.text("status")) {
            case "won" -> SmallWidgets.badge(result, "good", "Won");
            case "lost" -> SmallWidgets.badge(result, "bad", "Lost");
            case "playing" ->
                SmallWidgets.badge(
                        result, game.flag("open") ? "info" : "warn", game.flag("open") ? "In progress" : "Abandoned");
            default -> SmallWidgets.badge(result, "", "Ended");
        }
        for (String figure : List.of("inputs", "stars", "coins")) {
            SmallWidgets.add(row, "td", "number", NumberFormat.whole(game.whole(figure)));
        }
    }

    private String time(String instant) {
        return visit.platform().page().localTime(instant);
    }
}
