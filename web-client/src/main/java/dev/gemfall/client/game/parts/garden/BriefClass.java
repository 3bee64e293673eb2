package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.platform.Element;

/**
 * Plays a class's CSS animation by giving an element the class for a while. {@link Element#replayClass} would have the
 * browser work out the whole area's styles in the middle of the script.
 */
final class BriefClass {
    private BriefClass() {}

    static void give(Ui ui, Element element, String name, double seconds) {
        element.setClass(name, true);
        ui.later(seconds, () -> element.setClass(name, false));
    }
}
