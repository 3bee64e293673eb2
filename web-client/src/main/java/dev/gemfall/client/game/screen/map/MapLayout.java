package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.api.GameKinds;
import dev.gemfall.client.game.mode.GameMode;
import dev.gemfall.client.game.shell.ChapterScenery;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.DifficultyMark;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.api.model.LevelMap;
import dev.gemfall.client.shared.api.model.MapLevel;
import dev.gemfall.client.shared.platform.Element;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Draws chapters along a road that winds up the map. The map always has its full height, so a chapter comes and goes
 * without moving any other. Lengths are CSS pixels, x from the middle, y from the foot.
 */
final class MapLayout {
    /** Room above the road's end for its sign, clear of the header. */
    private static final int HEAD = 190;

    private final Ui ui;
    private final Navigator navigator;
    private final Element trail;
    private final IntConsumer chosen;
    /** From the foot up, as in the document, whose order keys and screen readers follow. */
    private final List<DrawnChapter> drawn = new ArrayList<>();

    private static final class DrawnChapter {
        final Chapter chapter;
        /** Its banner, its stops and, last, its land. */
        final List<Element> parts = new ArrayList<>();

        DrawnChapter(Chapter chapter) {
            this.chapter = chapter;
        }
    }

    /** {@code chosen} hears the number of each stop that is pressed or gets the focus. */
    MapLayout(Ui ui, Navigator navigator, Element trail, IntConsumer chosen) {
        this.ui = ui;
        this.navigator = navigator;
        this.trail = trail;
        this.chosen = chosen;
        ui.theme().setBackground(trail, "meadow");
        ui.theme().setBackground(trail.find(".clouds"), "clouds");
    }

    static void place(Element part, double x, double y) {
        part.setStyle("left", "calc(50% + " + (int) x + "px)");
        part.setStyle("bottom", (int) y + "px");
    }

    /** What the sign at the road's end says. */
    static String endOf(Ui ui, LevelMap map) {
        return ui.text(map.growing() ? "map.more" : "map.end");
    }

    /** Leaves an empty road that ends at that height. */
    void clear(int end) {
        drop(chapter -> true);
        trail.setStyle("height", end + HEAD + "px");
        trail.find(".road-end").setStyle("bottom", end + "px");
    }

    /** The first of the drawn chapters that is as wanted. */
    @Nullable
    Chapter find(Predicate<Chapter> wanted) {
        for (DrawnChapter each : drawn) {
            if (wanted.test(each.chapter)) {
                return each.chapter;
            }
        }
        return null;
    }

    /** Null unless the stop is drawn. */
    @Nullable
    Element buttonOf(int number) {
        List<Element> found = trail.findAll("#stop-" + number);
        return found.isEmpty() ? null : found.get(0);
    }

    void drop(Predicate<Chapter> unwanted) {
        for (int index = drawn.size() - 1; index >= 0; index--) {
            if (unwanted.test(drawn.get(index).chapter)) {
                drawn.remove(index).parts.forEach(Element::remove);
            }
        }
    }

    /** Does nothing if the chapter is drawn. The player is at the stop {@code current}. */
    void draw(Chapter chapter, GameMode mode, int current, String inProgress, String face) {
        int place = 0;
        while (place < drawn.size() && drawn.get(place).chapter.start < chapter.start) {
            place++;
        }
        DrawnChapter next = place < drawn.size() ? drawn.get(place) : null;
        if (next != null && next.chapter.start == chapter.start) {
            return;
        }
        DrawnChapter added = new DrawnChapter(chapter);
        boolean named = !chapter.name.isEmpty();
        if (named) {
            added.parts.add(addBanner(chapter));
        }
        for (int index = 0; index < chapter.levels.size(); index++) {
            MapLevel level = chapter.levels.get(index);
            int y = chapter.road.stopY(index);
            Element stop = addStop(level, chapter.road.x(y), chapter.start + y);
            stop.find("button").setClass("unfinished", level.id().equals(inProgress));
            if (level.number() == current) {
                ui.theme().addSprite(stop.add("span", "you"), face, "my-face");
            }
            added.parts.add(stop);
        }
        ChapterScenery scenery = new ChapterScenery(ui.theme().skin(), mode.scenery(chapter.writtenName));
        Element land = new ChapterBackdrop(ui.theme(), scenery, chapter.road, trail.find(".scenery"), chapter.start)
                .draw(named);
        if (next != null) {
            added.parts.forEach(part -> part.moveBefore(next.parts.get(0)));
            land.moveBefore(next.parts.get(next.parts.size() - 1));
        }
        added.parts.add(land);
        drawn.add(place, added);
    }

    private Element addBanner(Chapter chapter) {
        Element banner = trail.find(".stops").add("li", "chapter");
        place(banner, 0, chapter.start);
        banner.setClass("locked", !chapter.isReached());
        banner.add("small").setText(ui.text("map.chapter", chapter.number));
        banner.add("b").setText(chapter.name);
        Element tally = banner.add("span", "won-here");
        ui.theme().addSprite(tally, "star", "");
        tally.add("span").setText(ui.text("map.chapterStars", chapter.starsWon(), chapter.starsInAll()));
        return banner;
    }

    private String labelOf(MapLevel level) {
        String label = ui.text(level.unlocked() ? "map.level" : "map.locked", level.number(), level.name());
        return DifficultyMark.isHard(level.difficulty())
                ? label + ", " + DifficultyMark.wordsFor(ui, level.difficulty())
                : label;
    }

    private Element addStop(MapLevel level, double x, int y) {
        Element stop = trail.find(".stops").append(ui.build("stop"));
        place(stop, x, y);
        boolean unlocked = level.unlocked();
        int stars = level.stars();
        int number = level.number();
        stop.setClass("on-right", x > 0);
        stop.setClass("locked", !unlocked);
        stop.setClass("next", unlocked && stars == 0);
        stop.find(".lock").setHidden(unlocked);
        if (stars > 0) {
            Widgets.addStars(ui, stop.find(".stars"), stars);
        }
        Element button = stop.find("button");
        button.setAttribute("id", "stop-" + number);
        if (level.id().equals(GameKinds.ENDLESS)) {
            ui.theme().addSprite(button, "mode-pool", "");
            button.setAttribute("aria-label", ui.text("kind.endless"));
        } else {
            String digits = String.valueOf(number);
            button.setText(digits);
            button.setStyle("--digits", String.valueOf(digits.length()));
            button.setAttribute("aria-label", labelOf(level));
            DifficultyMark.show(ui, stop, level.difficulty());
        }
        button.on("focus", () -> chosen.accept(number));
        ui.onClick(button, () -> {
            // Safari gives a pressed button no focus.
            chosen.accept(number);
            navigator.go(Route.level(level.id()));
        });
        return stop;
    }
}
