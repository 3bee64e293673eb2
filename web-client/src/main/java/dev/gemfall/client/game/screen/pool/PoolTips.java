package dev.gemfall.client.game.screen.pool;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.Gardener;
import dev.gemfall.client.game.widget.Gardener.Mood;
import dev.gemfall.client.game.widget.GardenerRemark;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.pool.PoolView;
import dev.gemfall.rules.bot.strategy.PoolBot;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.pool.PoolEvent;
import dev.gemfall.rules.pool.PoolState;
import dev.gemfall.rules.pool.level.PoolConfig;
import dev.gemfall.rules.pool.level.PoolLevel;
import org.jspecify.annotations.Nullable;

/** The gardener's line beside the pool. In an onboarding level he teaches the throw, then the timer; in others he warns. */
final class PoolTips {
    private static final int TICKS_BETWEEN_LOOKS = 15;
    private static final int TICKS_TO_READ = 3 * Input.TICKS_PER_SECOND;
    /** The hand stops showing throws after this many merges. */
    private static final int MERGES_TO_LEARN = 2;
    /** Time to merge what drops last. */
    private static final int SECONDS_TO_FINISH = 8;

    private final Ui ui;
    private final Element tip;
    private final PoolView pool;
    private final DropTimerButton timer;
    private final PoolRemarks remarks = new PoolRemarks();

    /** The key of the advice that is showing. */
    private String said = "";

    private String answer = "";
    private int answerUntil;
    private int remarkUntil;
    private int nextLook;
    private int merges;

    PoolTips(Ui ui, Element tip, PoolView pool, DropTimerButton timer) {
        this.ui = ui;
        this.tip = tip;
        this.pool = pool;
        this.timer = timer;
    }

    void show(PoolEvent event) {
        if (event instanceof PoolEvent.Merged merge) {
            merges++;
            answerUntil = 0;
            remark(remarks.onMerge(merge.tick()), merge.tick());
        } else if (event instanceof PoolEvent.Bounced bounce) {
            answer("pool.tip.faster", bounce.tick());
        } else if (event instanceof PoolEvent.Finished) {
            clear();
            timer.highlight(false);
        }
    }

    void hint(PoolState state) {
        if (!pool.showHint()) {
            answer("pool.tip.timer", state.tick());
        }
    }

    void watch(PoolState state) {
        if (state.tick() < nextLook || state.status() != Status.PLAYING) {
            return;
        }
        nextLook = state.tick() + TICKS_BETWEEN_LOOKS;
        String advice = state.rules().level().type() == PoolLevel.Type.ONBOARDING ? teach(state) : warn(state);
        say(state.tick() < answerUntil ? answer : advice);
        if (remarkUntil > 0 && state.tick() >= remarkUntil) {
            clear();
        }
        remark(remarks.onTime(state), state.tick());
        timer.highlight(said.equals("pool.tip.timer") || said.equals("pool.tip.late"));
    }

    private String teach(PoolState state) {
        if (PoolBot.easiestPair(state) == null) {
            String wait = merges == 0 ? "pool.tip.welcome" : "pool.tip.timer";
            return state.toDrop() > 0 ? wait : "";
        }
        if (merges >= MERGES_TO_LEARN) {
            return "pool.tip.clear";
        }
        if (state.world().hand().held() == null) {
            pool.showHint();
        }
        return "pool.tip.flick";
    }

    /** Speaks when there is nothing to merge, and when, at the timer's present pace, the last object would drop too late. */
    private static String warn(PoolState state) {
        PoolConfig.Timer config = state.rules().config().timer();
        double factor = state.timer().factor();
        double needed = state.toDrop() * config.countdown() / factor + SECONDS_TO_FINISH;
        boolean late = state.rules().level().isTimed() && needed > state.secondsLeft();
        if (factor >= config.usefulFactor() || state.toDrop() == 0) {
            return "";
        }
        if (state.world().balls().size() < 2) {
            return "pool.tip.timer";
        }
        return late ? "pool.tip.late" : "";
    }

    /** Says something about what the player has just done, in place of the usual advice. */
    private void answer(String key, int tick) {
        answer = key;
        answerUntil = tick + TICKS_TO_READ;
    }

    /** Advice goes first. */
    private void remark(@Nullable GardenerRemark remark, int tick) {
        if (remark != null && said.isEmpty()) {
            remarkUntil = tick + TICKS_TO_READ;
            tip.setClass("remark", true);
            Gardener.say(ui, tip, remark);
        }
    }

    private void say(String key) {
        if (!key.equals(said)) {
            clear();
            said = key;
            if (!key.isEmpty()) {
                Gardener.say(ui, tip, key.equals("pool.tip.late") ? Mood.WORRIED : Mood.TEACH, ui.text(key));
            }
        }
    }

    private void clear() {
        said = "";
        remarkUntil = 0;
        tip.setAttribute("class", "tip");
        tip.setText("");
    }
}
