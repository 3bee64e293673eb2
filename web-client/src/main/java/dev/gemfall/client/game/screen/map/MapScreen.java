package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.GameStarter;
import dev.gemfall.client.game.shell.RoomEntry;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Screen;
import dev.gemfall.client.game.widget.PanelHost;
import dev.gemfall.client.shared.gamepad.GamepadCommand;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.match.grid.Direction;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.pool.level.PoolLevel;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The levels of one game along a winding path, and the panels that open over it. */
public final class MapScreen implements Screen {
    /** A device that sleeps with the tab in view tells the page nothing, and nor does midnight. */
    private static final double BETWEEN_LOOKS = 60;

    /** The map and the panels that hold nothing of the player's own, such as a half-filled form. */
    private static final List<String> RELOADABLE = List.of("map", "pool", "level", "join", "reward", "lives", "shop");

    private final App app;
    private final Element element;
    private final PanelHost panels;
    private final MapPanels overlays;
    private final MapHeader header;
    private final List<JsonValue> levels;
    private final JsonValue endless;
    private JsonValue me;
    private String mode = "";

    private Element current;
    /** The button that the focus goes back to when a panel closes, if that is not a level's. */
    private @Nullable Element opener;

    public MapScreen(App app, JsonValue me, List<JsonValue> levels, JsonValue endless) {
        this.app = app;
        this.me = me;
        this.levels = levels;
        this.endless = endless;
        element = app.theme.build("map");
        current = element;
        panels = new PanelHost(app, element);
        overlays = new MapPanels(app, panels, levels, this::showPlayer);
        header = new MapHeader(app, element, overlays::reloadPlayer);
        app.linkRoutes(element);
        element.findAll("[data-route]").forEach(button -> button.on("click", () -> opener = button));
        element.find(".stops").on("click", () -> opener = null);
        app.onClick(
                element.find(".to-room"),
                () -> app.navigator.go(Route.play(this.me.child("room").text("game"))));
        app.later(BETWEEN_LOOKS, this::keepLooking);
        boolean knowsPool = false;
        for (JsonValue level : levels) {
            knowsPool |= level.text("mode").equals(PoolLevel.MODE) && level.whole("stars") > 0;
        }
        element.find(".to-pool .badge").setHidden(knowsPool || me.whole("stars") == 0);
        app.platform.page().setTitle(app.theme.skin().title());
    }

    @Override
    public Element element() {
        return element;
    }

    @Override
    public boolean show(Route route) {
        if (!route.isOnMap()) {
            return false;
        }
        if (panels.isOpen()) {
            // What the panel sent may have gone through without an answer.
            look(false);
        }
        panels.close();
        if (route.equals(Route.MAP) || route.equals(Route.POOL)) {
            app.navigator.endDetour(route);
        }
        element.find(".to-room").setHidden(!RoomEntry.isInOne(me));
        showMode(modeOf(route));
        (opener == null ? current : opener).focus();
        overlays.open(route, me, openGame());
        header.show(me);
        return true;
    }

    @Override
    public boolean control(GamepadCommand control) {
        Direction direction = control.direction();
        if (!panels.isOpen() && direction != null && direction.rows() != 0) {
            // The path climbs the screen, so up is onward.
            app.platform.page().moveFocus(-direction.rows(), false);
            return true;
        }
        return panels.control(control);
    }

    @Override
    public boolean key(String code) {
        GamepadCommand arrow = GamepadCommand.ofArrowKey(code);
        return arrow != null && !panels.isOpen() && control(arrow);
    }

    @Override
    public void woke() {
        look(panels.isOpen());
    }

    @Override
    public void close() {
        panels.close();
    }

    private String modeOf(Route route) {
        if (route.equals(Route.MAP) || route.equals(Route.level(GameStarter.DAILY))) {
            return MatchLevel.MODE;
        }
        if (route.equals(Route.POOL) || route.equals(Route.level(GameStarter.ENDLESS))) {
            return PoolLevel.MODE;
        }
        for (JsonValue level : levels) {
            if (route.equals(Route.level(level.text("id")))) {
                return level.text("mode");
            }
        }
        return app.mode();
    }

    private void showMode(String newMode) {
        if (newMode.equals(mode)) {
            return;
        }
        mode = newMode;
        opener = null;
        app.rememberMode(mode);
        boolean pool = mode.equals(PoolLevel.MODE);
        element.setClass("of-pool", pool);
        element.find(".to-match").setAttribute("aria-current", pool ? null : "page");
        element.find(".to-pool").setAttribute("aria-current", pool ? "page" : null);
        List<JsonValue> stops = Chapter.ofMode(levels, mode);
        element.find(".empty").setHidden(!stops.isEmpty());
        if (pool && !stops.isEmpty()) {
            stops.add(new JsonValue(TreeBuilder.of("id", GameStarter.ENDLESS)
                    .and("unlocked", endless.flag("unlocked"))
                    .build()));
        }
        current = new MapLayout(app, element.find(".trail"))
                .lay(stops, openGame().isBeingPlayed() ? openGame().choice() : "");
        current.scrollIntoView();
    }

    private void showPlayer(JsonValue player) {
        me = player;
        header.show(me);
    }

    private void keepLooking() {
        if (app.platform.page().isVisible()) {
            look(false);
        }
        app.later(BETWEEN_LOOKS, this::keepLooking);
    }

    /** Asks how the player stands. A failure leaves the map as it is. */
    private void look(boolean reload) {
        app.server.me(app.navigator.whileHere(reply -> {
            if (reply.isTemporary()) {
                return;
            }
            boolean moved = reload;
            for (String key : List.of("id", "stars", "openGames", "room", "dailyRewardWaiting")) {
                moved |= !Objects.equals(me.raw(key), reply.body().raw(key));
            }
            if (moved
                    && !app.code.isWaiting()
                    && RELOADABLE.contains(app.navigator.route().screen())) {
                app.navigator.refresh();
            } else if (reply.isOk()) {
                showPlayer(reply.body());
            }
        }));
    }

    private OpenGame openGame() {
        return OpenGame.of(me, mode);
    }
}
