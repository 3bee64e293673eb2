package dev.gemfall.client.screen.shell;

import dev.gemfall.client.platform.Element;
import dev.gemfall.client.platform.Timers;
import java.util.List;

/** Keeps a button that costs something from taking a press that was meant for what was there before it. */
public final class PressGuard {
    private static final String HELD = "aria-disabled";
    private static final double DOUBLE_TAP = 0.35;
    private static final double PAUSE = 0.6;

    private final Timers timers;
    private double lastPress;

    PressGuard(Timers timers) {
        this.timers = timers;
    }

    /** The buttons of a panel that spend coins or a life, or lead to one that does. */
    public static List<Element> costlyIn(Element panel) {
        return panel.findAll("[data-costs]");
    }

    /** For buttons that the player has called up: the second half of a double tap does not count. */
    public void holdBriefly(List<Element> buttons) {
        hold(buttons, true);
        timers.after(DOUBLE_TAP, () -> hold(buttons, false));
    }

    /** For buttons that come by themselves: nothing counts until the player has stopped pressing. */
    public void holdUntilPause(List<Element> buttons) {
        hold(buttons, true);
        timers.after(PAUSE, () -> releaseAfterPause(buttons));
    }

    static boolean isHeld(Element button) {
        return button.attribute(HELD).equals("true");
    }

    /** Of a key, a pointer or a gamepad, anywhere. */
    void pressed() {
        lastPress = timers.now();
    }

    private void releaseAfterPause(List<Element> buttons) {
        double wait = lastPress + PAUSE - timers.now();
        if (wait > 0) {
            timers.after(wait, () -> releaseAfterPause(buttons));
        } else {
            hold(buttons, false);
        }
    }

    private static void hold(List<Element> buttons, boolean held) {
        buttons.forEach(button -> button.setAttribute(HELD, held ? "true" : null));
    }
}
