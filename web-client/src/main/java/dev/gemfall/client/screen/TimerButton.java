package dev.gemfall.client.screen;

import dev.gemfall.client.platform.Element;
import dev.gemfall.rules.pool.PoolState;

/** The button that hurries the drops, with a gauge that fills towards the next. Holding it repeats. */
final class TimerButton implements Element.PointerListener {
    private static final double FIRST_REPEAT = 0.3;
    private static final double NEXT_REPEAT = 0.15;

    private final App app;
    private final Element button;
    private final Element badge;
    private final Runnable hurry;
    /** Counts presses and releases, so that the repeats of an earlier press stop. */
    private int hold;

    private boolean pressedByPointer;
    private int shownTenths;

    TimerButton(App app, Element button, Runnable hurry) {
        this.app = app;
        this.button = button;
        this.hurry = hurry;
        badge = button.find("b");
        button.onPointer(this);
        button.on("click", () -> {
            if (!pressedByPointer) {
                tap();
            }
            pressedByPointer = false;
        });
    }

    void tap() {
        hurry.run();
        badge.replayClass("bump");
    }

    void show(PoolState state) {
        button.setStyle(
                "--filled", (int) (state.toDrop() == 0 ? 0 : state.timer().progress() * 360) + "deg");
        int tenths = state.toDrop() == 0 ? -1 : (int) (state.timer().factor() * 10 + 0.5);
        if (tenths != shownTenths) {
            shownTenths = tenths;
            badge.setHidden(tenths < 0);
            badge.setText("×" + tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10));
            button.setAttribute("aria-disabled", String.valueOf(tenths < 0));
        }
    }

    void beckon(boolean on) {
        button.setClass("needed", on);
        if (on == button.findAll(".pointing").isEmpty()) {
            button.findAll(".pointing").forEach(Element::remove);
            if (on) {
                app.theme.addSprite(button, "hand", "pointing");
            }
        }
    }

    @Override
    public void pressed(double x, double y) {
        pressedByPointer = true;
        repeat(++hold, FIRST_REPEAT);
    }

    @Override
    public void dragged(double x, double y) {}

    @Override
    public void released() {
        hold++;
    }

    @Override
    public void cancelled() {
        hold++;
        pressedByPointer = false;
    }

    private void repeat(int press, double delay) {
        if (press == hold) {
            tap();
            app.later(delay, () -> repeat(press, NEXT_REPEAT));
        }
    }
}
