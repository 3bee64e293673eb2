package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.api.GameKinds;
import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.mode.GameMode;
import dev.gemfall.client.game.mode.GameModes;
import dev.gemfall.client.game.screen.account.RecoveryCodePanel;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.PanelHost;
import dev.gemfall.client.game.shell.RoomActions;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Screen;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.api.model.Endless;
import dev.gemfall.client.shared.api.model.LevelSummary;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.gamepad.GamepadCommand;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.match.grid.Direction;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The levels of one game along a winding path, and the panels that open over it. */
public final class MapScreen extends Screen {
    /** A device that sleeps with the tab in view tells the page nothing, and nor does midnight. */
    private static final double SECONDS_BETWEEN_CHECKS = 60;

    /** The map and the panels that hold nothing of the player's own, such as a half-filled form. */
    private static final List<String> RELOADABLE = List.of("map", "pool", "level", "join", "reward", "lives", "shop");

    private final Ui ui;
    private final PlayerApi api;
    private final Navigator navigator;
    private final GameModes modes;
    private final RecoveryCodePanel codePanel;
    private final PanelHost panels;
    private final MapPanels overlays;
    private final MapHeader header;
    private final List<LevelSummary> levels;
    private final Endless endless;
    private Profile me;
    private String shownMode = "";

    private Element current;
    /** The button that the focus goes back to when a panel closes, if that is not a level's. */
    private @Nullable Element opener;

    public MapScreen(
            Ui ui,
            PlayerApi api,
            Navigator navigator,
            GameModes modes,
            RecoveryCodePanel codePanel,
            MapPanels overlays,
            MapData data) {
        super(ui.build("map"));
        this.ui = ui;
        this.api = api;
        this.navigator = navigator;
        this.modes = modes;
        this.codePanel = codePanel;
        this.overlays = overlays;
        me = data.me();
        levels = data.levels();
        endless = data.endless();
        current = element;
        panels = navigator.panels();
        header = new MapHeader(ui, element, this::reloadPlayer);
        Widgets.linkRoutes(ui, navigator, element);
        element.findAll("[data-route]").forEach(button -> button.on("click", () -> opener = button));
        element.find(".stops").on("click", () -> opener = null);
        ui.onClick(
                element.find(".to-room"),
                () -> navigator.go(Route.play(me.room() == null ? "" : me.room().game())));
        ui.later(SECONDS_BETWEEN_CHECKS, this::keepChecking);
        modes.all().forEach(this::markIfNew);
        ui.theme().page().setTitle(ui.theme().skin().title());
    }

    @Override
    public boolean show(Route route) {
        if (!route.isOnMap()) {
            return false;
        }
        if (panels.isOpen()) {
            // What the panel sent may have gone through without an answer.
            checkPlayer(false);
        }
        panels.close();
        if (route.isBareMap()) {
            navigator.takeReturnRoute(route);
        }
        element.find(".to-room").setHidden(!RoomActions.isInOne(me));
        showMode(modeOf(route));
        (opener == null ? current : opener).focus();
        codePanel.showIfAny(me);
        overlays.open(route, this);
        header.show(me);
        return true;
    }

    @Override
    public boolean control(GamepadCommand control) {
        Direction direction = control.direction();
        if (direction != null && direction.rows() != 0) {
            // The path climbs the screen, so up is onward.
            ui.theme().page().moveFocus(-direction.rows(), false);
            return true;
        }
        return false;
    }

    @Override
    public boolean key(String code) {
        GamepadCommand arrow = GamepadCommand.ofArrowKey(code);
        return arrow != null && !panels.isOpen() && control(arrow);
    }

    @Override
    public void becameVisible() {
        checkPlayer(panels.isOpen());
    }

    /** The player as they were last loaded. */
    Profile me() {
        return me;
    }

    List<LevelSummary> levels() {
        return levels;
    }

    List<LevelSummary> levelsOfMode() {
        return Chapter.ofMode(levels, shownMode);
    }

    UnfinishedGame unfinishedGame() {
        return UnfinishedGame.of(me, shownMode);
    }

    void showPanel(Element panel) {
        panels.show(panel, () -> navigator.backOrReturn(navigator.map()));
    }

    /** A failure leaves the player as they were shown. */
    void reloadPlayer() {
        api.me(ui.scope().whileHere(reply -> reply.ifOkOrElse(this::showPlayer, () -> {})));
    }

    /** A mode's tab may have a badge, which shows from the player's first win until their first in that mode. */
    private void markIfNew(GameMode mode) {
        boolean known = Lists.any(Chapter.ofMode(levels, mode.name()), level -> level.stars() > 0);
        element.findAll(".to-" + mode.name() + " .badge").forEach(badge -> badge.setHidden(known || me.stars() == 0));
    }

    private String modeOf(Route route) {
        for (GameMode mode : modes.all()) {
            if (route.equals(mode.map()) || route.equals(Route.level(mode.specialKind()))) {
                return mode.name();
            }
        }
        LevelSummary opened = Lists.first(levels, level -> route.equals(Route.level(level.id())));
        return opened == null ? modes.current().name() : opened.mode();
    }

    private void showMode(String name) {
        if (name.equals(shownMode)) {
            return;
        }
        shownMode = name;
        opener = null;
        GameMode mode = modes.select(name);
        for (GameMode each : modes.all()) {
            boolean shown = each.name().equals(name);
            element.setClass("of-" + each.name(), shown);
            element.find(".to-" + each.name()).setAttribute("aria-current", shown ? "page" : null);
        }
        List<LevelSummary> stops = levelsOfMode();
        element.find(".empty").setHidden(!stops.isEmpty());
        if (mode.specialKind().equals(GameKinds.ENDLESS) && !stops.isEmpty()) {
            stops.add(new LevelSummary().id(GameKinds.ENDLESS).unlocked(endless.unlocked()));
        }
        String inProgress = unfinishedGame().isBeingPlayed() ? unfinishedGame().choice() : "";
        current = new MapLayout(ui, navigator, mode, element.find(".trail")).lay(stops, inProgress);
        current.scrollIntoView();
    }

    void showPlayer(Profile player) {
        me = player;
        header.show(me);
    }

    private void keepChecking() {
        if (ui.theme().page().isVisible()) {
            checkPlayer(false);
        }
        ui.later(SECONDS_BETWEEN_CHECKS, this::keepChecking);
    }

    /** Asks how the player stands. A failure leaves the map as it is. */
    private void checkPlayer(boolean reload) {
        api.me(ui.scope().whileHere(reply -> {
            if (reply.isTemporary()) {
                return;
            }
            boolean moved = reload || !progressOf(me).equals(progressOf(reply.body()));
            if (moved
                    && !codePanel.code().isWaiting()
                    && RELOADABLE.contains(navigator.route().screen())) {
                navigator.refresh();
            } else if (reply.isOk()) {
                showPlayer(reply.body());
            }
        }));
    }

    /** What the map is laid out by, beside what its header shows. */
    private static List<@Nullable Object> progressOf(Profile me) {
        return Arrays.asList(me.id(), me.stars(), me.openGames(), me.room(), me.dailyRewardWaiting());
    }
}
