package dev.gemfall.client.screen;

import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;
import dev.gemfall.rules.game.Rng;
import java.util.List;

/** Lays the levels out along a path that winds up the map. Lengths are CSS pixels, x from the middle, y from the foot. */
final class Trail {
    private static final int STEP = 118;
    private static final int FOOT = 160;
    private static final int HEAD = 190;
    private static final int SWING = 92;
    private static final List<String> SCENERY =
            List.of("tree", "flowers", "bush", "mushroom", "tree", "butterfly", "bush");

    private final App app;
    private final Element element;

    Trail(App app, Element element) {
        this.app = app;
        this.element = element;
    }

    /** Gives the button of the level to play next: the one with a game in progress, else the last that is unlocked. */
    Element lay(List<Doc> levels, String inProgress) {
        element.findAll(".scenery, .stops").forEach(part -> part.setText(""));
        app.theme.setBackground(element, "meadow");
        element.setStyle("height", FOOT + (levels.size() - 1) * STEP + HEAD + "px");
        drawPath(levels.size());
        plantScenery(levels.size());
        Element furthest = element;
        Element unfinished = null;
        for (int index = 0; index < levels.size(); index++) {
            Doc level = levels.get(index);
            Element button = addStop(level, index);
            furthest = level.flag("unlocked") ? button : furthest;
            if (level.text("id").equals(inProgress)) {
                unfinished = button;
                button.setClass("unfinished", true);
            }
        }
        return unfinished == null ? furthest : unfinished;
    }

    private Element addStop(Doc level, int index) {
        Element stop = app.theme.build("stop");
        element.find(".stops").append(stop);
        place(stop, x(index), y(index));
        boolean unlocked = level.flag("unlocked");
        int stars = level.whole("stars");
        stop.setClass("locked", !unlocked);
        stop.setClass("next", unlocked && stars == 0);
        stop.find(".lock").setHidden(unlocked);
        if (stars > 0) {
            Widgets.addStars(app, stop.find(".stars"), stars);
        }
        Element button = stop.find("button");
        if (level.text("id").equals(StartCard.ENDLESS)) {
            app.theme.addSprite(button, "mode-pool", "");
            button.setAttribute("aria-label", app.text("kind.endless"));
        } else {
            button.setText(String.valueOf(level.whole("number")));
            button.setAttribute(
                    "aria-label",
                    app.text(unlocked ? "map.level" : "map.locked", level.whole("number"), level.text("name")));
        }
        app.onClick(button, () -> app.navigator.go(Route.level(level.text("id"))));
        return button;
    }

    /** The path runs on past both ends, so that it leaves the screen however tall that is. */
    private void drawPath(int count) {
        StringBuilder line = new StringBuilder();
        for (int eighth = -16; eighth <= (count + 12) * 8; eighth++) {
            line.append(line.length() == 0 ? 'M' : 'L')
                    .append((int) (x(eighth / 8.0) * 10) / 10.0)
                    .append(' ')
                    .append(-y(eighth / 8.0));
        }
        element.findAll("path").forEach(path -> path.setAttribute("d", line.toString()));
    }

    private void plantScenery(int count) {
        Element garden = element.find(".scenery");
        Rng rng = new Rng(7);
        for (int index = count + 8; index >= -1; index--) {
            int awayFromPath = x(index) > 0 ? -1 : 1;
            plant(garden, rng, x(index) + awayFromPath * (140 + rng.below(30)), y(index));
            for (int distance = 290; distance < 1300; distance += 250) {
                plant(garden, rng, (index % 2 == 0 ? 1 : -1) * (distance + rng.below(170)), y(index) + rng.below(60));
            }
        }
    }

    private void plant(Element garden, Rng rng, double x, double y) {
        String sprite = SCENERY.get(rng.below(SCENERY.size()));
        place(app.theme.addSprite(garden, sprite, sprite), x, y);
    }

    private static void place(Element part, double x, double y) {
        part.setStyle("left", "calc(50% + " + (int) x + "px)");
        part.setStyle("bottom", (int) y + "px");
    }

    private static double x(double index) {
        return -SWING * Math.cos(index * 1.1 + 0.5);
    }

    private static double y(double index) {
        return FOOT + index * STEP;
    }
}
