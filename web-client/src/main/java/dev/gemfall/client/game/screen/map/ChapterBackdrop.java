package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.shell.ChapterScenery;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.game.Rng;
import java.util.List;

/**
 * The picture of one chapter on the map: ground, road, border and decorations. All of it is inside one element, which
 * the browser neither lays out nor fetches for while it is far off the screen.
 */
final class ChapterBackdrop {
    /** How far a land reaches below its road's start: the first fills the map's foot, and others hang a border there. */
    static final int APRON = 132;

    private static final int ROW = 118;
    private static final int COLUMN = 220;
    private static final int WIDEST = 1300;

    private final Theme theme;
    private final ChapterScenery scenery;
    private final List<String> decorations;
    private final ChapterRoad road;
    private final Element element;
    private final Rng rng;

    /** {@code start} is where the road starts, above the map's foot. */
    ChapterBackdrop(Theme theme, ChapterScenery scenery, ChapterRoad road, Element parent, int start) {
        this.theme = theme;
        this.scenery = scenery;
        this.road = road;
        decorations = scenery.decorations();
        rng = new Rng(start);
        element = parent.add("div", "land");
        element.setClass("first", start == APRON);
        element.setAttribute("data-paving", scenery.paving());
        element.setStyle("--apron", APRON + "px");
        element.setStyle("bottom", start - APRON + "px");
        element.setStyle("height", APRON + road.length() + "px");
    }

    /** Gives the element that holds it. */
    Element draw(boolean bordered) {
        Element ground = element.add("div", "ground");
        theme.setBackground(ground, scenery.ground());
        pave(ground, "verge", road.band(78, -APRON));
        pave(ground, "edge", road.band(62, -APRON));
        pave(ground, "way", road.band(53, -APRON));
        pave(ground, "steps", road.footsteps(-APRON));
        if (bordered && !scenery.border().isEmpty()) {
            theme.setBackground(element.add("div", "border"), scenery.border());
        }
        plantRoadside();
        plantFields();
        return element;
    }

    private static void pave(Element ground, String layer, String shape) {
        ground.add("div", layer).setStyle("clip-path", shape);
    }

    /** All that a phone shows: something large inside each bend, and something small on either side between two. */
    private void plantRoadside() {
        int small = 0;
        for (int bend = 0; bend < road.bends(); bend++) {
            double tip = road.bendY(bend + 0.5);
            int inside = road.x(tip) > 0 ? -1 : 1;
            if (bend == Math.min(1, road.bends() - 1) && !scenery.landmark().isEmpty()) {
                plant(scenery.landmark(), "landmark", inside * 86, tip + 6);
            } else {
                plant(decorations.get(0), "tall", inside * 100, tip + 6);
            }
            if (bend > 0) {
                plant(smallDecoration(small++), "small", inside * 132, road.bendY(bend) + 14);
                plant(smallDecoration(small++), "small", -inside * 132, road.bendY(bend) - 14);
            }
        }
    }

    /** Staggered rows, from the far end, so that nearer things cover farther ones. */
    private void plantFields() {
        int row = 0;
        for (int y = road.length() - ROW; y > ROW / 2; y -= ROW) {
            for (int distance = 265 + row % 2 * COLUMN / 2; distance < WIDEST; distance += COLUMN) {
                plantByChance(-distance - rng.below(50), y + rng.below(30));
                plantByChance(distance + rng.below(50), y + rng.below(30));
            }
            row++;
        }
    }

    private void plantByChance(int x, int y) {
        int roll = rng.below(10);
        if (roll < 4) {
            plant(decorations.get(0), "tall", x, y);
        } else if (roll < 8) {
            plant(smallDecoration(rng.below(60)), "small", x, y);
        }
    }

    private String smallDecoration(int turn) {
        int kinds = decorations.size() - 1;
        return decorations.get(kinds == 0 ? 0 : 1 + turn % kinds);
    }

    private void plant(String sprite, String size, double x, double y) {
        Element image = element.add("img", size);
        image.setAttribute("alt", "");
        // Before the source, or the fetch has already begun.
        image.setAttribute("loading", "lazy");
        theme.showSprite(image, sprite);
        MapLayout.place(image, x, APRON + y);
    }
}
