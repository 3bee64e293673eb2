package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;

/** Flies spent stars from one place in the window to the middle of another, each with a higher sound. */
record StarFlight(Ui ui, Element over, Rectangle from, Rectangle to) {
    private static final int MOST_STARS = 6;
    private static final double SECONDS = 0.6;
    private static final double SECONDS_APART = 0.11;

    /** In CSS pixels, as they land. */
    private static final double SIZE = 76;

    /** With reduced motion they have arrived at once. */
    void play(int stars, Runnable arrived) {
        if (ui.theme().page().prefersReducedMotion()) {
            arrived.run();
            return;
        }
        int last = Math.min(stars, MOST_STARS) - 1;
        for (int star = 0; star <= last; star++) {
            fly(star, star == last ? arrived : () -> {});
        }
    }

    private void fly(int star, Runnable arrived) {
        Rectangle landing = new Rectangle(to.x() + to.width() / 2, to.y() + to.height() / 2, 0, 0).grownBy(SIZE / 2);
        Element flier = ui.theme().addSprite(over, "star", "flier");
        flier.fly(from, landing, SECONDS_APART * star, SECONDS, ui.scope().ifStillHere(() -> {
            flier.remove();
            ui.theme().sounds().play("star", 2 * star);
            arrived.run();
        }));
    }
}
