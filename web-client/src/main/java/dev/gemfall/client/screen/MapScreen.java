package dev.gemfall.client.screen;

import dev.gemfall.client.control.Control;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.grid.Direction;
import dev.gemfall.rules.match.level.MatchLevel;
import dev.gemfall.rules.pool.level.PoolLevel;
import dev.gemfall.rules.tree.Tree;
import java.util.ArrayList;
import java.util.List;

/** The levels of one game along a winding path, and the panels that open over it. */
final class MapScreen implements Screen {
    private final App app;
    private final Element element;
    private final Panels panels;
    private final List<Doc> levels;
    private final Doc endless;
    private Doc me;
    private String mode = "";
    private Element current;

    MapScreen(App app, Doc me, List<Doc> levels, Doc endless) {
        this.app = app;
        this.me = me;
        this.levels = levels;
        this.endless = endless;
        element = app.theme.build("map");
        current = element;
        panels = new Panels(app, element);
        int stars = 0;
        for (Doc level : levels) {
            stars += level.whole("stars");
        }
        element.find(".star-count b").setText(app.theme.messages().number(stars));
        showPlayer(me);
        app.onClick(element.find(".settings"), () -> app.navigator.go(Route.SETTINGS));
        app.onClick(element.find(".to-shop"), () -> app.navigator.go(Route.SHOP));
        app.onClick(element.find(".to-match"), () -> app.navigator.go(Route.MAP));
        app.onClick(element.find(".to-pool"), () -> app.navigator.go(Route.POOL));
        app.platform.page().setTitle(app.text("title"));
    }

    @Override
    public Element element() {
        return element;
    }

    @Override
    public boolean show(Route route) {
        if (route.isPlay() || route.equals(Route.HOME)) {
            return false;
        }
        panels.close();
        showMode(modeOf(route));
        current.focus();
        if (route.equals(Route.level(StartCard.ENDLESS))) {
            showPanel(StartCard.ofEndless(app, endless, gameInProgress()));
        } else if (route.isLevel()) {
            app.server.level(route.id(), app.orTrouble(level -> {
                if (app.navigator.route().equals(route)) {
                    showPanel(StartCard.ofLevel(app, level, gameInProgress()));
                }
            }));
        } else if (route.equals(Route.SETTINGS)) {
            Element settings = app.theme.build("settings");
            Widgets.addVolumes(app, settings.find(".slot"));
            showPanel(settings);
        } else if (route.equals(Route.SHOP)) {
            showPanel(new ShopPanel(app, this::showPlayer).element());
        }
        return true;
    }

    @Override
    public boolean control(Control control) {
        Direction direction = control.direction();
        if (!panels.isOpen() && direction != null && direction.rows() != 0) {
            // The path climbs the screen, so up is onward.
            app.platform.page().moveFocus(-direction.rows(), false);
            return true;
        }
        return panels.control(control);
    }

    @Override
    public void close() {
        panels.close();
    }

    private String modeOf(Route route) {
        if (route.equals(Route.MAP)) {
            return MatchLevel.MODE;
        }
        if (route.equals(Route.POOL) || route.equals(Route.level(StartCard.ENDLESS))) {
            return PoolLevel.MODE;
        }
        for (Doc level : levels) {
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
        app.rememberMode(mode);
        boolean pool = mode.equals(PoolLevel.MODE);
        element.setClass("of-pool", pool);
        element.find(".to-match").setAttribute("aria-current", pool ? null : "page");
        element.find(".to-pool").setAttribute("aria-current", pool ? "page" : null);
        List<Doc> stops = new ArrayList<>(levels);
        stops.removeIf(level -> !level.text("mode").equals(mode));
        element.find(".empty").setHidden(!stops.isEmpty());
        if (pool && !stops.isEmpty()) {
            stops.add(new Doc(Tree.of("id", StartCard.ENDLESS)
                    .and("unlocked", endless.flag("unlocked"))
                    .build()));
        }
        current = new Trail(app, element.find(".trail")).lay(stops, StartCard.choiceOf(gameInProgress()));
        current.scrollIntoView();
    }

    private void showPlayer(Doc player) {
        me = player;
        element.find(".coins b").setText(app.theme.messages().number(me.whole("coins")));
    }

    private void showPanel(Element panel) {
        panels.show(panel, () -> app.navigator.returnTo(app.map()));
    }

    private Doc gameInProgress() {
        for (Doc game : me.children("openGames")) {
            if (game.text("status").equals(Status.PLAYING.word())
                    && game.text("mode").equals(mode)) {
                return game;
            }
        }
        return new Doc(null);
    }
}
