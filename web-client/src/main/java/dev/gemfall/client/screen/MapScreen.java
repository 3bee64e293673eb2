package dev.gemfall.client.screen;

import dev.gemfall.client.control.Control;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.match.grid.Direction;
import java.util.List;

/** The levels along a winding path, with the start card and the settings over it. */
final class MapScreen implements Screen {
    private final App app;
    private final Element element;
    private final Panels panels;
    private final Doc inProgress;
    private final Element current;
    private boolean scrolled;

    MapScreen(App app, Doc me, List<Doc> levels) {
        this.app = app;
        element = app.theme.build("map");
        panels = new Panels(app, element);
        inProgress = gameInProgress(me);
        int stars = 0;
        for (Doc level : levels) {
            stars += level.whole("stars");
        }
        element.find(".coins b").setText(app.theme.messages().number(me.whole("coins")));
        element.find(".star-count b").setText(app.theme.messages().number(stars));
        element.find(".empty").setHidden(!levels.isEmpty());
        app.onClick(element.find(".settings"), () -> app.navigator.go(Route.SETTINGS));
        current = new Trail(app, element.find(".trail")).lay(levels, inProgress.text("level"));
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
        if (!scrolled) {
            scrolled = true;
            current.scrollIntoView();
        }
        current.focus();
        if (route.isLevel()) {
            app.server.level(route.id(), app.orTrouble(level -> {
                if (app.navigator.route().equals(route)) {
                    showPanel(StartCard.build(app, level, inProgress));
                }
            }));
        } else if (route.equals(Route.SETTINGS)) {
            Element settings = app.theme.build("settings");
            Widgets.addVolumes(app, settings.find(".slot"));
            showPanel(settings);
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

    private void showPanel(Element panel) {
        panels.show(panel, () -> app.navigator.returnTo(Route.MAP));
    }

    private static Doc gameInProgress(Doc me) {
        for (Doc game : me.children("openGames")) {
            if (game.text("status").equals(Status.PLAYING.word())) {
                return game;
            }
        }
        return new Doc(null);
    }
}
