package dev.gemfall.client.admin.page.player;

import dev.gemfall.client.admin.Figures;
import dev.gemfall.client.admin.Pager;
import dev.gemfall.client.admin.Parts;
import dev.gemfall.client.admin.Tabs;
import dev.gemfall.client.admin.Visit;
import dev.gemfall.client.admin.page.Boosters;
import dev.gemfall.client.admin.page.Links;
import dev.gemfall.client.admin.page.Pictures;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import dev.gemfall.client.skin.Messages;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** One player: what they have, their ledger and their games. */
final class PlayerPage {
    private final Visit visit;
    private final String route;
    private final Element page;
    private final Pager ledger;
    private Doc player;

    private PlayerPage(Visit visit, String route, Doc player) {
        this.visit = visit;
        this.route = route;
        this.player = player;
        page = visit.show("player-page");
        ledger = pager("#player-ledger", this::addEntry);
    }

    static void open(Visit visit) {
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

    private Pager pager(String panel, BiConsumer<Element, Doc> fill) {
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
        Boosters.ALL.forEach(booster -> addHolding(
                holdings,
                booster,
                Boosters.title(booster),
                player.child("boosters").whole(booster)));
    }

    private void addHolding(Element list, String sprite, String title, int amount) {
        Element holding = list.add("div");
        Element term = Parts.add(holding, "dt", "amount", "");
        visit.theme().addSprite(term, sprite, "");
        term.add("span").setText(title);
        holding.add("dd").setText(Figures.whole(amount));
    }

    private void addEntry(Element row, Doc entry) {
        Parts.add(row, "td", "when", time(entry.text("createdAt")));
        Parts.add(row, "td", "words", reason(entry.text("reason")));
        String asset = entry.text("asset");
        Element what = Parts.add(row.add("td"), "span", "amount", "");
        new Pictures(visit).add(what, asset.startsWith("set:") ? "basket" : Boosters.sprite(asset));
        what.add("span")
                .setText(asset.startsWith("set:") ? "Set " + asset.substring("set:".length()) : Boosters.title(asset));
        int amount = entry.whole("amount");
        Parts.add(
                row,
                "td",
                amount > 0 ? "number gain" : "number loss",
                (amount > 0 ? "+" : "−") + Figures.whole(Math.abs(amount)));
    }

    /** In the words that the player sees. An admin's own follow a colon. */
    private String reason(String reason) {
        int colon = reason.indexOf(':');
        String key = "reason." + (colon < 0 ? reason : reason.substring(0, colon));
        Messages words = visit.theme().messages();
        return words.has(key) ? words.text(key) + (colon < 0 ? "" : reason.substring(colon)) : reason;
    }

    private void addGame(Element row, Doc game) {
        Parts.add(row, "td", "when", time(game.text("startedAt")));
        Element level = Parts.add(row.add("td"), "div", "row", "");
        Links.add(level, game.text("level"), Links.level(game.text("level")));
        switch (game.text("kind")) {
            case "daily" -> Parts.badge(level, "", "Daily challenge");
            case "endless" -> Parts.badge(level, "", "Endless");
            case "coop" -> Parts.badge(level, "", "Co-op");
            default -> {}
        }
        Element result = row.add("td");
        switch (game.text("status")) {
            case "won" -> Parts.badge(result, "good", "Won");
            case "lost" -> Parts.badge(result, "bad", "Lost");
            case "playing" ->
                Parts.badge(
                        result, game.flag("open") ? "info" : "warn", game.flag("open") ? "In progress" : "Abandoned");
            default -> Parts.badge(result, "", "Ended");
        }
        for (String figure : List.of("inputs", "stars", "coins")) {
            Parts.add(row, "td", "number", Figures.whole(game.whole(figure)));
        }
    }

    private String time(String instant) {
        return visit.platform().page().localTime(instant);
    }
}
