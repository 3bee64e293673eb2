package dev.gemfall.client.screen.map;

import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import dev.gemfall.client.screen.account.AccountForms;
import dev.gemfall.client.screen.account.AccountLists;
import dev.gemfall.client.screen.account.AccountPanel;
import dev.gemfall.client.screen.account.DailyRewardPanel;
import dev.gemfall.client.screen.account.PastGames;
import dev.gemfall.client.screen.account.RanksPanel;
import dev.gemfall.client.screen.panel.HelpPanel;
import dev.gemfall.client.screen.panel.SettingsPanel;
import dev.gemfall.client.screen.panel.ShopPanel;
import dev.gemfall.client.screen.shell.App;
import dev.gemfall.client.screen.shell.GameDoor;
import dev.gemfall.client.screen.shell.Route;
import dev.gemfall.client.screen.widget.Panels;
import dev.gemfall.client.screen.widget.Widgets;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The panels that open over the map, each at its route. */
final class MapPanels {
    private final App app;
    private final Panels panels;
    private final List<Doc> levels;
    private final Consumer<Doc> playerChanged;

    /** {@code playerChanged} gets the player anew whenever a panel may have changed them. */
    MapPanels(App app, Panels panels, List<Doc> levels, Consumer<Doc> playerChanged) {
        this.app = app;
        this.panels = panels;
        this.levels = levels;
        this.playerChanged = playerChanged;
    }

    void open(Route route, Doc me, OpenGame open) {
        AccountForms.showCodeIfAny(app, panels, me);
        if (!List.of("level", "chapter", "ranks").contains(route.screen())) {
            app.rooms.goOnFrom(null);
        }
        switch (panels.isOpen() ? "" : route.screen()) {
            case "level" -> openStartCard(route, me, open);
            case "chapter" -> openChapterEnd(route.id());
            case "join" -> load("rooms/" + route.id(), room -> openInvitation(route, me, room));
            case "settings" -> show(SettingsPanel.build(app, () -> app.navigator.go(Route.HELP)));
            case "help" -> show(HelpPanel.build(app));
            case "shop" -> show(new ShopPanel(app, playerChanged).element());
            case "lives" -> show(lives());
            case "history" -> show(AccountLists.history(app));
            case "games" -> show(PastGames.build(app, levels));
            case "reward" ->
                showLoaded("me/daily-reward", reward -> DailyRewardPanel.build(app, reward, this::reloadPlayer));
            case "ranks" -> openRanks(route, me);
            case "account" -> openAccount(route, me);
            default -> {}
        }
    }

    /** A failure leaves the player as they were shown. */
    void reloadPlayer() {
        app.server.me(app.navigator.whileHere(reply -> {
            if (reply.isOk()) {
                playerChanged.accept(reply.body());
            }
        }));
    }

    private void openStartCard(Route route, Doc me, OpenGame open) {
        switch (route.id()) {
            case GameDoor.ENDLESS -> showLoaded("endless", endless -> StartCard.ofEndless(app, endless, me, open));
            case GameDoor.DAILY ->
                showLoaded("daily-challenge", challenge -> StartCard.ofChallenge(app, challenge, open));
            default -> showLoaded("levels/" + route.id(), level -> StartCard.ofLevel(app, level, me, open));
        }
    }

    private void openChapterEnd(String level) {
        Element panel = ChapterPanel.after(app, level, Chapter.ofMode(levels, app.mode()));
        if (panel != null) {
            show(panel);
        }
    }

    private void openInvitation(Route route, Doc me, Doc room) {
        if (room.raw("seat") != null) {
            app.navigator.replace(Route.play(room.text("game")));
        } else {

            showLoaded(
                    "levels/" + room.text("levelId"),
                    level -> StartCard.ofInvitation(app, route.id(), room, level, me));
        }
    }

    private void openRanks(Route route, Doc me) {
        String board = route.id();
        if (RanksPanel.isOfNoLevel(board)) {
            show(RanksPanel.build(app, board, "", me.flag("ranked")));
        } else {
            showLoaded(
                    "levels/" + board,
                    level -> RanksPanel.build(app, board, Widgets.titleOf(app, level), me.flag("ranked")));
        }
    }

    private void openAccount(Route route, Doc me) {
        Element part =
                route.id().equals("devices") ? AccountLists.devices(app) : new AccountForms(app, me).build(route);
        show(part == null ? AccountPanel.build(app, me, this::reloadPlayer) : part);
    }

    /** {@link MapHeader} keeps it up to date. */
    private Element lives() {
        Element panel = app.theme.build("lives");
        app.onClick(panel.find(".play-free"), () -> app.navigator.replace(Route.FREE));
        app.onClick(panel.find(".refill"), () -> app.navigator.replace(Route.SHOP));
        return panel;
    }

    private void showLoaded(String resource, Function<Doc, Element> panel) {
        load(resource, answer -> show(panel.apply(answer)));
    }

    private void load(String resource, Consumer<Doc> then) {
        app.server.get(resource, app.navigator.whileOnRoute(app.orTrouble(then)));
    }

    private void show(Element panel) {
        panels.show(panel, () -> app.navigator.backOrEndDetour(app.map()));
    }
}
