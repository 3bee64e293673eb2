package dev.gemfall.client.game.screen.pool;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.CallbackGuard;
import dev.gemfall.rules.pool.PoolState;
import dev.gemfall.rules.pool.level.PoolConfig;

/** The button that hurries the drops, with a gauge that fills towards the next. Holding it repeats. */
final class DropTimerButton implements Element.PointerListener {
    private static final double FIRST_REPEAT = 0.3;
    private static final double NEXT_REPEAT = 0.15;
    private static final int NOTHING_TO_DROP = -1;

    private final Ui ui;
    private final Element button;
    private final Element badge;
    private final Runnable hurry;
    /** Left at each press and release, so that the repeats of an earlier press stop. */
    private final CallbackGuard hold = new CallbackGuard();

    private boolean pressedByPointer;
    private int shownPace;
    private int shownDegrees;

    DropTimerButton(Ui ui, Element button, Runnable hurry) {
        this.ui = ui;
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
            badge.setText(pace > 1 ? ui.text("pool.pace", pace) : ui.text("pool.hurry"));
            button.setFlag("aria-disabled", pace == NOTHING_TO_DROP);
        }
    }

    void highlight(boolean on) {
        button.setClass("needed", on);
        if (on == button.findAll(".pointing").isEmpty()) {
            button.findAll(".pointing").forEach(Element::remove);
            if (on) {
                ui.theme().addSprite(button, "hand", "pointing");
            }
        }
    }

    @Override
    public void pressed(double x, double y) {
        pressedByPointer = true;
        hold.leave();
        repeat(FIRST_REPEAT);
    }

    @Override
    public void dragged(double x, double y) {}

    @Override
    public void released() {
        hold.leave();
    }

    @Override
    public void cancelled() {
        hold.leave();
        pressedByPointer = false;
    }

    /** How many times as fast as usual the objects come, to the nearest whole. */
    private static int paceOf(PoolState state) {
        PoolConfig.Timer config = state.rules().config().timer();
        return Math.max(1, (int) (Math.min(state.timer().factor(), config.usefulFactor()) / config.factor() + 0.5));
    }

    private void repeat(double delay) {
        tap();
        ui.later(delay, hold.ifStillHere(() -> repeat(NEXT_REPEAT)));
    }
}
