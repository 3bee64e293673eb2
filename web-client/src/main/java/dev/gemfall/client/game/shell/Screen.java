package dev.gemfall.client.game.shell;

import dev.gemfall.client.shared.gamepad.GamepadCommand;
import dev.gemfall.client.shared.platform.Element;

/** What fills the window. */
public interface Screen {
    Element element();

    /** Shows a route, if it is one of this screen's own; called first when the element is on the page. */
    boolean show(Route route);

    /** Takes a gamepad's command while no panel is open, and tells whether it was used. */
    default boolean control(GamepadCommand control) {
        return false;
    }

    /** Takes a key that no control has used, and tells whether it was used now. */
    default boolean key(String code) {
        return false;
    }

    /** The tab has gone out of view. */
    default void hidden() {}

    /** The tab has come back into view, perhaps after a night. */
    default void becameVisible() {}

    /** The screen is leaving the page. */
    default void close() {}
}
