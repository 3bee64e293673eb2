package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.ChapterScenery;
import dev.gemfall.client.game.shell.GameStarter;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.pool.level.PoolLevel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lays the levels out along a road that winds up the map. Lengths are CSS pixels, x from the middle, y from the foot. */
final class MapLayout {
    /** Room above the road's end for its sign, clear of the header. */
    private static final int HEAD = 190;

    private final App app;
    private final Element element;
    private final Element lands;
    private final Element stops;
    private @Nullable Element furthest;
    private @Nullable Element unfinished;

    MapLayout(App app, Element element) {
        this.app = app;
        this.element = element;
        lands = element.find(".scenery");
        stops = element.find(".stops");
    }

    /** Gives the button of the level to play next: the one with a game in progress, else the last that is unlocked. */
    Element lay(List<JsonValue> levels, String inProgress) {
        lands.setText("");
        stops.setText("");
        app.theme.setBackground(element, "meadow");
        int y = ChapterBackdrop.APRON;
        int number = 0;
        for (Chapter chapter : Chapter.split(levels)) {
            ChapterRoad road = new ChapterRoad(chapter.levels().size());
            boolean named = !chapter.name().isEmpty();
            new ChapterBackdrop(app.theme, sceneryOf(chapter), road, lands, y).draw(named);
            if (named) {
                addBanner(chapter, ++number, y);
            }
            addStops(chapter, road, y, inProgress);
            y += road.length();
        }
        element.setStyle("height", y + HEAD + "px");
        if (!levels.isEmpty()) {
            addEnd(y);
        }
        Element current = unfinished == null ? furthest : unfinished;
        if (current == null) {
            return element;
        }
        app.theme.addSprite(addPart(current, "span", "you"), "avatar", "");
        // The arrow keys lead to the others, so that Tab need not pass them all.
        current.find("button").setAttribute("tabindex", null);
        return current.find("button");
    }

    static Element addPart(Element parent, String tag, String cssClass) {
        Element part = parent.add(tag);
        part.setAttribute("class", cssClass);
        return part;
    }

    static void place(Element part, double x, double y) {
        part.setStyle("left", "calc(50% + " + (int) x + "px)");
        part.setStyle("bottom", (int) y + "px");
    }

    private ChapterScenery sceneryOf(Chapter chapter) {
        boolean pool = chapter.levels().get(0).text("mode").equals(PoolLevel.MODE);
        return new ChapterScenery(app.theme.skin(), pool ? ChapterScenery.POOL : chapter.name());
    }

    private void addBanner(Chapter chapter, int number, int y) {
        Element banner = addPart(stops, "li", "chapter");
        place(banner, 0, y);
        banner.setClass("locked", !chapter.isReached());
        banner.add("small").setText(app.text("map.chapter", number));
        banner.add("b").setText(app.theme.messages().name(chapter.name()));
        Element tally = addPart(banner, "span", "won-here");
        app.theme.addSprite(tally, "star", "");
        tally.add("span").setText(app.text("map.chapterStars", chapter.starsWon(), chapter.starsInAll()));
    }

    private void addStops(Chapter chapter, ChapterRoad road, int start, String inProgress) {
        for (int index = 0; index < road.stops(); index++) {
            JsonValue level = chapter.levels().get(index);
            int y = road.stopY(index);
            Element stop = addStop(level, road.x(y), start + y);
            if (level.flag("unlocked")) {
                furthest = stop;
            }
            if (level.text("id").equals(inProgress)) {
                unfinished = stop;
                stop.find("button").setClass("unfinished", true);
            }
        }
    }

    private Element addStop(JsonValue level, double x, int y) {
        Element stop = app.theme.build("stop");
        stops.append(stop);
        place(stop, x, y);
        boolean unlocked = level.flag("unlocked");
        int stars = level.whole("stars");
        stop.setClass("on-right", x > 0);
        stop.setClass("locked", !unlocked);
        stop.setClass("next", unlocked && stars == 0);
        stop.find(".lock").setHidden(unlocked);
        if (stars > 0) {
            Widgets.addStars(app, stop.find(".stars"), stars);
        }
        Element button = stop.find("button");
        button.setAttribute("tabindex", "-1");
        if (level.text("id").equals(GameStarter.ENDLESS)) {
            app.theme.addSprite(button, "mode-pool", "");
            button.setAttribute("aria-label", app.text("kind.endless"));
        } else {
            button.setText(String.valueOf(level.whole("number")));
            button.setAttribute(
                    "aria-label",
                    app.text(unlocked ? "map.level" : "map.locked", level.whole("number"), level.text("name")));
        }
        app.onClick(button, () -> app.navigator.go(Route.level(level.text("id"))));
        return stop;
    }

    private void addEnd(int y) {
        Element end = addPart(lands, "div", "road-end");
        end.setStyle("bottom", y + "px");
        app.theme.setBackground(addPart(end, "div", "clouds"), "clouds");
        end.add("p").setText(app.text("map.end"));
    }
}
