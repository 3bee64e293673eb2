package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.shared.api.model.GardenTask;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;

/**
 * The middle of an area's backdrop, on which its pieces stand, as a window of some size in CSS pixels shows it. The whole
 * stage is in view unless the backdrop would then leave a gap.
 */
record Stage(double windowWidth, double windowHeight) {
    private static final double WIDTH = 600;
    private static final double HEIGHT = 1000;
    private static final double BACKDROP_WIDTH = 2000;
    private static final double BACKDROP_HEIGHT = 1400;

    static Rectangle placeOf(GardenTask task) {
        var place = task.place();
        return new Rectangle(place.x(), place.y(), place.width(), place.height());
    }

    /** Gives the style sheet a place in the stage's units. */
    static void setPlace(Element element, Rectangle place) {
        element.setStyle("--x", String.valueOf((int) place.x()));
        element.setStyle("--y", String.valueOf((int) place.y()));
        element.setStyle("--width", String.valueOf((int) place.width()));
        element.setStyle("--height", String.valueOf((int) place.height()));
    }

    /** CSS pixels for each of the stage's units. */
    double scale() {
        double fitting = Math.min(windowWidth / WIDTH, windowHeight / HEIGHT);
        return Math.max(fitting, Math.max(windowWidth / BACKDROP_WIDTH, windowHeight / BACKDROP_HEIGHT));
    }

    Rectangle inWindow(Rectangle place) {
        double scale = scale();
        return new Rectangle(
                windowWidth / 2 + (place.x() - WIDTH / 2) * scale,
                windowHeight / 2 + (place.y() - HEIGHT / 2) * scale,
                place.width() * scale,
                place.height() * scale);
    }
}
