package dev.gemfall.client.game.screen.pool;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.model.Terms;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.rules.pool.PoolState;
import org.jspecify.annotations.Nullable;

/** The sum on a pool's win panel: the merges' gold, and the time bonus counting up second by second. */
final class PoolGoldSummary {
    private static final int MOST_STEPS = 24;
    private static final double STEP_SECONDS = 0.05;
    private static final double AFTER_STARS = 0.7;

    private final Ui ui;
    private final PoolState state;
    private final Element tally;

    PoolGoldSummary(Ui ui, Element panel, PoolState state, @Nullable Terms terms) {
        this.ui = ui;
        this.state = state;
        tally = panel.find(".score").setContent(ui.build("tally"));
        tally.find(".merges b").setText(ui.number(state.mergeGold()));
        tally.find(".bonus").setHidden(!state.rules().level().isTimed());
        tally.find(".terms").setText(limit(ui, terms));
        showBonus(0);
    }

    /** What keeps a win from paying all of its gold, in words; empty if nothing does. */
    static String limit(Ui ui, @Nullable Terms terms) {
        if (terms == null) {
            return "";
        }
        if (terms.most() != null) {
            return ui.text("pool.leftToday", terms.most());
        }
        return terms.paidBefore() > 0 ? ui.text("pool.paidBefore", terms.paidBefore()) : "";
    }

    void countUp(boolean atOnce, Runnable then) {
        int steps = atOnce || ui.theme().page().prefersReducedMotion() ? 0 : Math.min(MOST_STEPS, state.secondsLeft());
        ui.later(steps == 0 ? 0 : AFTER_STARS, () -> count(0, steps, then));
    }

    private void count(int step, int steps, Runnable then) {
        if (step == steps) {
            showBonus(state.secondsLeft());
            then.run();
        } else {
            showBonus(state.secondsLeft() * step / steps);
            ui.theme().sounds().play("coin", step / 2);
            ui.later(STEP_SECONDS, () -> count(step + 1, steps, then));
        }
    }

    private void showBonus(int seconds) {
        int perSecond = state.rules().config().gold().perSecondLeft();
        tally.find(".bonus span").setText(ui.text("pool.bonus", seconds, perSecond));
        tally.find(".bonus b").setText(ui.number(seconds * perSecond));
        tally.find(".total b").setText(ui.number(state.mergeGold() + seconds * perSecond));
    }
}
