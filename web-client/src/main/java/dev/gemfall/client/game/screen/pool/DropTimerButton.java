package dev.gemfall.client.game.screen.pool;

import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.pool.PoolState;
import dev.gemfall.rules.pool.level.PoolConfig;

/** The button that hurries the drops, with a gauge that fills towards the next. Holding it repeats. */
final class DropTimerButton implements Element.PointerListener {
    private static final double FIRST_REPEAT = 0.3;
    private static final double NEXT_REPEAT = 0.15;
    private static final int NOTHING_TO_DROP = -1;

    private final App app;
    private final Element button;
    private final Element badge;
    private final Runnable hurry;
    /** Counts presses and releases, so that the repeats of an earlier press stop. */
    private int hold;

    private boolean pressedByPointer;
    private int shownPace;
    private int shownDegrees;

    DropTimerButton(App app, Element button, Runnable hurry) {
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
        int degrees = (int) (state.toDrop() == 0 ? 0 : state.timer().progress() * 360);
        if (degrees != shownDegrees) {
            shownDegrees = degrees;
            button.setStyle("--filled", degrees + "deg");
        }
        int pace = state.toDrop() == 0 ? NOTHING_TO_DROP : paceOf(state);
        if (pace != shownPace) {
            shownPace = pace;
            badge.setHidden(pace == NOTHING_TO_DROP);
            badge.setText(pace > 1 ? app.text("pool.pace", pace) : app.text("pool.hurry"));
            button.setAttribute("aria-disabled", String.valueOf(pace == NOTHING_TO_DROP));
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

    /** How many times as fast as usual the objects come, to the nearest whole. */
    private static int paceOf(PoolState state) {
        PoolConfig.Timer config = state.rules().config().timer();
        return Math.max(1, (int) (Math.min(state.timer().factor(), config.usefulFactor()) / config.factor() + 0.5));
    }

    private void repeat(int press, double delay) {
        if (press == hold) {
            tap();
            app.later(delay, () -> repeat(press, NEXT_REPEAT));
        }
    }
}
