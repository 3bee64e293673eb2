package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.screen.panel.HelpPanel;
import dev.gemfall.client.game.screen.panel.SettingsPanel;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.PartViews;
import dev.gemfall.client.game.shell.PartViews.View;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.platform.Element;
import java.util.List;

/** The panels that open over the map, each at its route. */
public record MapPanels(Ui ui, Navigator navigator, LevelPanels levels, SettingsPanel settings, PartViews parts) {
    /** A panel that is open already stays. */
    void open(Route route, MapScreen map) {
        if (!List.of("level", "chapter", "ranks").contains(route.screen())) {
            levels.cards().rooms().goOnFrom(null);
        }
        if (navigator.panels().isOpen()) {
            return;
        }
        switch (route.screen()) {
            case "settings" -> map.showPanel(settings.build(() -> navigator.go(Route.HELP)));
            case "help" -> map.showPanel(HelpPanel.build(ui));
            case "shop", "quests", "cup", "inbox", "reward", "redeem", "preview" ->
                show(View.ofEvents(route.screen(), route.id()), map);
            case "account" -> showAccount(route.id(), map);
            case "history", "games", "ranks" -> show(View.ofAccount(route.screen(), route.id()), map);
            case "lives" -> map.showPanel(lives());
            case "find" -> map.showFinder();
            default -> levels.open(route, map);
        }
    }

    private void showAccount(String page, MapScreen map) {
        show(page.equals("face") ? View.ofGarden("faces", "") : View.ofAccount("account", page), map);
    }

    private void show(View view, MapScreen map) {
        map.showPanel(parts.panel(view, view.name(), map::showPlayer));
    }

    /** {@link MapHeader} keeps it up to date. */
    private Element lives() {
        Element panel = ui.build("lives");
        ui.onClick(panel.find(".play-free"), () -> navigator.replace(Route.FREE));
        ui.onClick(panel.find(".refill"), () -> navigator.replace(Route.SHOP));
        parts.fillOrRefresh(panel.find(".lives-note div"), View.ofEvents("lives", ""));
        return panel;
    }
}
