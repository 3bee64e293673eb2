package dev.gemfall.client.game.shell;

import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Timers;
import java.util.List;

/**
 * Keeps a button that costs something from taking a press that was meant for what was there before it. The button is held
 * from when it appears until the player has not pressed for a moment.
 */
public final class AccidentalPressGuard {
    private static final String HELD = "aria-disabled";
    private static final double DOUBLE_TAP = 0.35;
    private static final double PAUSE_OF_A_FINGER = 0.6;

    /** Longer, as a key needs no aim to hit whatever has the focus. */
    private static final double PAUSE_OF_A_KEY = 1.2;

    /** A key that is kept down begins to repeat within this time. */
    private static final double BEFORE_REPEAT = 1;

    private final Timers timers;
    private double pressedUntil;
    private boolean usesKeys;

    public AccidentalPressGuard(Timers timers) {
        this.timers = timers;
    }

    /** Holds the buttons of a panel that spend something, or lead to one that does. */
    public void holdCostlyIn(Element panel, boolean unasked) {
        List<Element> buttons = panel.findAll("[data-costs]");
        if (unasked) {
            holdUntilPause(buttons);
        } else {
            holdBriefly(buttons);
        }
    }

    /** For buttons that the player has called up, against a double tap or a key that is still down. */
    public void holdBriefly(List<Element> buttons) {
        hold(buttons, DOUBLE_TAP);
    }

    /** For buttons that come by themselves or late, while the player may be pressing for something else. */
    public void holdUntilPause(List<Element> buttons) {
        hold(buttons, usesKeys ? PAUSE_OF_A_KEY : PAUSE_OF_A_FINGER);
    }

    static boolean isHeld(Element button) {
        return button.attribute(HELD).equals("true");
    }

    void pointerDown() {
        usesKeys = false;
        pressedUntil = timers.now();
    }

    /** Of a key or a gamepad's button that would press the button in focus. */
    void keyDown() {
        pressedUntil = timers.now() + BEFORE_REPEAT;
    }

    /** Of any key. */
    void keyUp() {
        usesKeys = true;
        pressedUntil = Math.min(pressedUntil, timers.now());
    }

    private void hold(List<Element> buttons, double pause) {
        buttons.forEach(button -> button.setAttribute(HELD, "true"));
        timers.after(pause, () -> release(buttons, pause));
    }

    private void release(List<Element> buttons, double pause) {
        double wait = pressedUntil + pause - timers.now();
        if (wait > 0) {
            timers.after(Math.min(wait, pause), () -> release(buttons, pause));
        } else {
            buttons.forEach(button -> button.setAttribute(HELD, null));
        }
    }
}
