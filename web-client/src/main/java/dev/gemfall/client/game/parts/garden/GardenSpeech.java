package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.Gardener.Mood;
import dev.gemfall.client.shared.api.model.GardenTask;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.util.CallbackGuard;

/** The gardener and their line, which takes no presses and goes by itself. */
final class GardenSpeech {
    private static final double SECONDS_TO_READ = 6;

    /** In the stage's units. */
    private static final double FOOT_OF_THE_SKY = 220;

    /** What the gardener says, and in which mood. A lasting line stays until the player acts. */
    record Line(Mood mood, String words, boolean lasting) {}

    private final Ui ui;
    private final Element element;
    private final CallbackGuard speaking = new CallbackGuard();

    GardenSpeech(Ui ui, Element element) {
        this.ui = ui;
        this.element = element;
    }

    /** Speaks from the sky, which few pieces reach. */
    void say(Line line) {
        say(line, false);
    }

    /** Speaks from where the line does not hide that piece. */
    void sayAbout(GardenTask task, Line line) {
        say(line, Stage.placeOf(task).y() < FOOT_OF_THE_SKY);
    }

    /** Speaks from the foot of the screen, which leaves the whole area in view. */
    void sayFromBelow(Line line) {
        say(line, true);
    }

    /** Where the last line was or is in the window. */
    Rectangle bounds() {
        return element.bounds();
    }

    void leave() {
        speaking.leave();
        element.setClass("speaking", false);
    }

    private void say(Line line, boolean low) {
        speaking.leave();
        element.setClass("low", low);
        ui.theme().showSprite(element.find("img"), line.mood().sprite);
        element.find("p").setText(line.words());
        element.setClass("speaking", true);
        if (!line.lasting()) {
            ui.later(SECONDS_TO_READ, speaking.ifStillHere(this::leave));
        }
    }
}
