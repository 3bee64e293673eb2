package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.screen.account.AccountForms;
import dev.gemfall.client.game.screen.account.AccountLists;
import dev.gemfall.client.game.screen.account.AccountPanel;
import dev.gemfall.client.game.screen.account.DailyRewardPanel;
import dev.gemfall.client.game.screen.account.LeaderboardPanel;
import dev.gemfall.client.game.screen.account.PastGamesPanel;
import dev.gemfall.client.game.screen.panel.HelpPanel;
import dev.gemfall.client.game.screen.panel.SettingsPanel;
import dev.gemfall.client.game.screen.panel.ShopPanel;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.GameStarter;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.widget.PanelHost;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The panels that open over the map, each at its route. */
final class MapPanels {
    private final App app;
    private final PanelHost panels;
    private final List<JsonValue> levels;
    private final Consumer<JsonValue> playerChanged;

    /** {@code playerChanged} gets the player anew whenever a panel may have changed them. */
    MapPanels(App app, PanelHost panels, List<JsonValue> levels, Consumer<JsonValue> playerChanged) {
        this.app = app;
        this.panels = panels;
        this.levels = levels;
        this.playerChanged = playerChanged;
    }

    void open(Route route, JsonValue me, OpenGame open) {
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
            case "games" -> show(PastGamesPanel.build(app, levels));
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

    private void openStartCard(Route route, JsonValue me, OpenGame open) {
        switch (route.id()) {
            case GameStarter.ENDLESS -> showLoaded("endless", endless -> LevelCard.ofEndless(app, endless, me, open));
            case GameStarter.DAILY ->
                showLoaded("daily-challenge", challenge -> LevelCard.ofChallenge(app, challenge, open));
            default -> showLoaded("levels/" + route.id(), level -> LevelCard.ofLevel(app, level, me, open));
        }
    }

    private void openChapterEnd(String level) {
        Element panel = ChapterEndPanel.after(app, level, Chapter.ofMode(levels, app.mode()));
        if (panel != null) {
            show(panel);
        }
    }

    private void openInvitation(Route route, JsonValue me, JsonValue room) {
        if (room.raw("seat") != null) {
            app.navigator.replace(Route.play(room.text("game")));
        } else {

            showLoaded(
                    "levels/" + room.text("levelId"),
                    level -> LevelCard.ofInvitation(app, route.id(), room, level, me));
        }
    }

    private void openRanks(Route route, JsonValue me) {
        String board = route.id();
        if (LeaderboardPanel.isOfNoLevel(board)) {
            show(LeaderboardPanel.build(app, board, "", me.flag("ranked")));
        } else {
            showLoaded(
                    "levels/" + board,
                    level -> LeaderboardPanel.build(app, board, Widgets.titleOf(app, level), me.flag("ranked")));
        }
    }

    private void openAccount(Route route, JsonValue me) {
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

    private void showLoaded(String resource, Function<JsonValue, Element> panel) {
        load(resource, answer -> show(panel.apply(answer)));
    }

    private void load(String resource, Consumer<JsonValue> then) {
        app.server.get(resource, app.navigator.whileOnRoute(app.orTrouble(then)));
    }

    private void show(Element panel) {
        panels.show(panel, () -> app.navigator.backOrEndDetour(app.map()));
    }
}
