package dev.gemfall.client.game.screen.pool;

import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.pool.PoolState;

/** The sum on a pool's win panel: the merges' gold, and the time bonus counting up second by second. */
final class PoolGoldSummary {
    private static final int MOST_STEPS = 24;
    private static final double STEP_SECONDS = 0.05;
    private static final double AFTER_STARS = 0.7;

    private final App app;
    private final PoolState state;
    private final Element tally;

    PoolGoldSummary(App app, Element panel, PoolState state, JsonValue terms) {
        this.app = app;
        this.state = state;
        tally = app.theme.build("tally");
        panel.find(".score").setText("");
        panel.find(".score").append(tally);
        tally.find(".merges b").setText(app.theme.messages().number(state.mergeGold()));
        tally.find(".bonus").setHidden(!state.rules().level().isTimed());
        tally.find(".terms").setText(limit(app, terms));
        showBonus(0);
    }

    /** What keeps a win from paying all of its gold, in words; empty if nothing does. */
    static String limit(App app, JsonValue terms) {
        if (terms.raw("most") != null) {
            return app.text("pool.leftToday", terms.whole("most"));
        }
        return terms.whole("paidBefore") > 0 ? app.text("pool.paidBefore", terms.whole("paidBefore")) : "";
    }

    void countUp(boolean atOnce, Runnable then) {
        int steps =
                atOnce || app.platform.page().prefersReducedMotion() ? 0 : Math.min(MOST_STEPS, state.secondsLeft());
        app.later(steps == 0 ? 0 : AFTER_STARS, () -> count(0, steps, then));
    }

    private void count(int step, int steps, Runnable then) {
        if (step == steps) {
            showBonus(state.secondsLeft());
            then.run();
        } else {
            showBonus(state.secondsLeft() * step / steps);
            app.theme.sounds().play("coin", step / 2);
            app.later(STEP_SECONDS, () -> count(step + 1, steps, then));
        }
    }

    private void showBonus(int seconds) {
        int perSecond = state.rules().config().gold().perSecondLeft();
        tally.find(".bonus span").setText(app.text("pool.bonus", seconds, perSecond));
        tally.find(".bonus b").setText(app.theme.messages().number(seconds * perSecond));
        tally.find(".total b").setText(app.theme.messages().number(state.mergeGold() + seconds * perSecond));
    }
}
