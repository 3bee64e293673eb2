package dev.gemfall.client.shared.gamepad;

import dev.gemfall.client.shared.platform.Timers;
import java.util.function.Consumer;
import java.util.function.IntSupplier;

/** Turns held buttons into commands: one for each press, and a repeat while a direction or the timer's button is held. */
public final class GamepadReader {
    private static final double FIRST_REPEAT = 0.4;
    private static final double NEXT_REPEAT = 0.14;

    private final Timers timers;
    private final IntSupplier buttons;
    private final Consumer<GamepadCommand> listener;
    private boolean polling;
    private int held;
    private double repeatAt;

    /** {@code buttons} reads as {@link Page#gamepadButtons} does. */
    public GamepadReader(Timers timers, IntSupplier buttons, Consumer<GamepadCommand> listener) {
        this.timers = timers;
        this.buttons = buttons;
        this.listener = listener;
    }

    /** Browsers have no events for buttons, so this polls each frame, until no gamepad is left. */
    public void connected() {
        if (!polling) {
            poll();
        }
    }

    private void poll() {
        int down = buttons.getAsInt();
        polling = down >= 0;
        if (!polling) {
            held = 0;
            return;
        }
        timers.nextFrame(this::poll);
        int pressed = down & ~held;
        boolean repeats = pressed == 0 && timers.now() >= repeatAt;
        if (pressed != 0 || repeats) {
            repeatAt = timers.now() + (repeats ? NEXT_REPEAT : FIRST_REPEAT);
        }
        held = down;
        for (GamepadCommand control : GamepadCommand.values()) {
            if (control.isIn(pressed) || (repeats && control.isIn(down) && control.repeats())) {
                listener.accept(control);
            }
        }
    }
}
