package dev.gemfall.client.game.screen.pool;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.api.model.Terms;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.skin.Theme;
import dev.gemfall.rules.game.Input;
import dev.gemfall.rules.game.Status;
import dev.gemfall.rules.pool.PlayablePoolLevel;
import dev.gemfall.rules.pool.PoolGame;
import dev.gemfall.rules.pool.PoolState;
import dev.gemfall.rules.pool.level.ObjectSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The time, what is left to drop, the gold, and the stars that are still in reach. */
final class PoolHud {
    private static final int LAST_SECONDS = 5;

    private final Ui ui;
    private final Element screen;
    private final PoolGame game;
    /** What is on the screen, so that a frame in which none of it has changed touches nothing. */
    private List<Integer> shown = List.of();

    PoolHud(Ui ui, Element screen, PoolGame game, @Nullable Terms terms) {
        this.ui = ui;
        this.screen = screen;
        this.game = game;
        boolean timed = game.position().rules().level().isTimed();
        screen.findAll(".meter, .moves").forEach(part -> part.setHidden(!timed));
        showSizes(screen.find(".ladder"), game.position().rules());
        screen.find(".terms").setText(PoolGoldSummary.limit(ui, terms));
        show();
    }

    void show() {
        PoolState state = game.position();
        // Rounded up, so that 0:00 is the moment of losing; but a win shows the whole seconds that it is paid for.
        int seconds = state.status() == Status.WON
                ? state.secondsLeft()
                : (state.deadline() - state.tick() + Input.TICKS_PER_SECOND - 1) / Input.TICKS_PER_SECOND;
        List<Integer> figures = List.of(seconds, state.toDrop(), state.mergeGold(), state.starsInReach());
        if (figures.equals(shown)) {
            return;
        }
        if (state.rules().level().isTimed()) {
            showTime(state, seconds);
        }
        screen.find(".to-drop b").setText(String.valueOf(state.toDrop()));
        screen.find(".gold b").setText(ui.number(state.mergeGold()));
        shown = figures;
    }

    void collect(Rectangle from) {
        Element gold = screen.find(".gold");
        ui.theme().fly("coin", screen, from, gold.find("img"), 0, () -> gold.replayClass("bump"));
    }

    private void showTime(PoolState state, int seconds) {
        screen.find(".moves b").setText(Widgets.clock(seconds));
        screen.find(".moves").setClass("few", seconds <= 2 * LAST_SECONDS && state.status() != Status.WON);
        if (seconds <= LAST_SECONDS
                && state.status() == Status.PLAYING
                && !shown.isEmpty()
                && shown.get(0) != seconds) {
            ui.theme().sounds().play("tick");
        }

        PlayablePoolLevel rules = state.rules();
        double ownSecondsLeft = rules.level().seconds() - (double) state.tick() / Input.TICKS_PER_SECOND;
        double filled = Math.max(0, Math.min(1, ownSecondsLeft / rules.level().seconds()));
        screen.find(".meter").setStyle("--filled", filled * 100 + "%");
        List<Element> stars = screen.findAll(".meter img");
        for (int star = 1; star <= stars.size(); star++) {
            Element image = stars.get(star - 1);
            ui.theme().showSprite(image, star <= state.starsInReach() ? "star" : "star-empty");
            image.setStyle(
                    "left", 100.0 * rules.secondsLeftFor(star) / rules.level().seconds() + "%");
        }
    }

    /** Shows what twins become in each set that drops, from the smallest size to the one that vanishes. */
    private void showSizes(Element ladder, PlayablePoolLevel rules) {
        Theme theme = ui.theme();
        ladder.setText("");
        ladder.setAttribute("data-sets", String.valueOf(rules.sets().size()));
        for (ObjectSet set : rules.sets()) {
            Element sizes = ladder.add("ol");
            for (String picture : set.tiers().subList(0, rules.tiers())) {
                theme.addSprite(sizes.add("li"), theme.skin().orStandIn(picture), "");
            }
            Element end = sizes.add("li", "gone");
            theme.addSprite(end, "sparkle", "");
            end.add("span").setText(ui.text("pool.gone"));
        }
    }
}
