package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.api.GameKinds;
import dev.gemfall.client.game.mode.GameMode;
import dev.gemfall.client.game.shell.ChapterScenery;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.api.model.LevelSummary;
import dev.gemfall.client.shared.platform.Element;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lays the levels out along a road that winds up the map. Lengths are CSS pixels, x from the middle, y from the foot. */
final class MapLayout {
    /** Room above the road's end for its sign, clear of the header. */
    private static final int HEAD = 190;

    private final Ui ui;
    private final Navigator navigator;
    private final GameMode mode;
    private final Element element;
    private final Element lands;
    private final Element stops;
    private @Nullable Element furthest;
    private @Nullable Element unfinished;

    MapLayout(Ui ui, Navigator navigator, GameMode mode, Element element) {
        this.ui = ui;
        this.navigator = navigator;
        this.mode = mode;
        this.element = element;
        lands = element.find(".scenery");
        stops = element.find(".stops");
    }

    /** Gives the button of the level to play next: the one with a game in progress, else the last that is unlocked. */
    Element lay(List<LevelSummary> levels, String inProgress) {
        lands.setText("");
        stops.setText("");
        ui.theme().setBackground(element, "meadow");
        int y = ChapterBackdrop.APRON;
        int number = 0;
        for (Chapter chapter : Chapter.split(levels)) {
            ChapterRoad road = new ChapterRoad(chapter.levels().size());
            boolean named = !chapter.name().isEmpty();
            ChapterScenery scenery = new ChapterScenery(ui.theme().skin(), mode.scenery(chapter.name()));
            new ChapterBackdrop(ui.theme(), scenery, road, lands, y).draw(named);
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
        ui.theme().addSprite(current.add("span", "you"), "avatar", "");
        // The arrow keys lead to the others, so that Tab need not pass them all.
        current.find("button").setAttribute("tabindex", null);
        return current.find("button");
    }

    static void place(Element part, double x, double y) {
        part.setStyle("left", "calc(50% + " + (int) x + "px)");
        part.setStyle("bottom", (int) y + "px");
    }

    private void addBanner(Chapter chapter, int number, int y) {
        Element banner = stops.add("li", "chapter");
        place(banner, 0, y);
        banner.setClass("locked", !chapter.isReached());
        banner.add("small").setText(ui.text("map.chapter", number));
        banner.add("b").setText(ui.name(chapter.name()));
        Element tally = banner.add("span", "won-here");
        ui.theme().addSprite(tally, "star", "");
        tally.add("span").setText(ui.text("map.chapterStars", chapter.starsWon(), chapter.starsInAll()));
    }

    private void addStops(Chapter chapter, ChapterRoad road, int start, String inProgress) {
        for (int index = 0; index < road.stops(); index++) {
            LevelSummary level = chapter.levels().get(index);
            int y = road.stopY(index);
            Element stop = addStop(level, road.x(y), start + y);
            if (level.unlocked()) {
                furthest = stop;
            }
            if (level.id().equals(inProgress)) {
                unfinished = stop;
                stop.find("button").setClass("unfinished", true);
            }
        }
    }

    private Element addStop(LevelSummary level, double x, int y) {
        Element stop = stops.append(ui.build("stop"));
        place(stop, x, y);
        boolean unlocked = level.unlocked();
        int stars = level.stars();
        stop.setClass("on-right", x > 0);
        stop.setClass("locked", !unlocked);
        stop.setClass("next", unlocked && stars == 0);
        stop.find(".lock").setHidden(unlocked);
        if (stars > 0) {
            Widgets.addStars(ui, stop.find(".stars"), stars);
        }
        Element button = stop.find("button");
        button.setAttribute("tabindex", "-1");
        if (level.id().equals(GameKinds.ENDLESS)) {
            ui.theme().addSprite(button, "mode-pool", "");
            button.setAttribute("aria-label", ui.text("kind.endless"));
        } else {
            button.setText(String.valueOf(level.number()));
            button.setAttribute(
                    "aria-label", ui.text(unlocked ? "map.level" : "map.locked", level.number(), level.name()));
        }
        ui.onClick(button, () -> navigator.go(Route.level(level.id())));
        return stop;
    }

    private void addEnd(int y) {
        Element end = lands.add("div", "road-end");
        end.setStyle("bottom", y + "px");
        ui.theme().setBackground(end.add("div", "clouds"), "clouds");
        end.add("p").setText(ui.text("map.end"));
    }
}
