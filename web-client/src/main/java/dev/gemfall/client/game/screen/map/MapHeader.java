package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.ContentsView;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.CallbackGuard;
import java.util.Objects;

/** What the player has, above the map: lives with the wait for the next, and coins. */
final class MapHeader {
    // A newcomer's map shows the road and little else. The rest comes a piece at a time.
    private static final int STARS_FOR_SIDE_GAMES = 8;
    private static final int STARS_WORTH_KEEPING = 12;

    /** In seconds. A longer wait shows in hours. */
    private static final int LONGEST_CLOCK = 100 * 60;

    private final Ui ui;
    private final Element screen;
    private final Runnable lifeDue;
    private Profile player = new Profile();
    private double lifeDueAt;
    /** Stops the countdown of the player shown before. */
    private final CallbackGuard shown = new CallbackGuard();

    /** {@code lifeDue} runs when the server should have another life for the player, or unlimited lives end. */
    MapHeader(Ui ui, Element screen, Runnable lifeDue) {
        this.ui = ui;
        this.screen = screen;
        this.lifeDue = lifeDue;
    }

    void show(Profile me) {
        boolean unlimited = me.unlimitedLivesFor() != null;
        Integer wait = unlimited ? me.unlimitedLivesFor() : me.nextLifeIn();
        if (!me.equals(player)) {
            player = me;
            lifeDueAt = ui.timers().now() + Objects.requireNonNullElse(wait, 0);
        }
        screen.find(".coins b").setText(ui.number(me.coins()));
        screen.findAll(".my-face").forEach(face -> ui.theme().showSprite(face, Widgets.faceOf(me.face())));
        screen.find(".lives").setHidden(!me.livesEnabled());
        screen.findAll(".life-count").forEach(count -> count.setText(unlimited ? "" : String.valueOf(me.lives())));
        screen.findAll(".heart img")
                .forEach(
                        heart -> ContentsView.showAsset(ui, heart, unlimited ? ContentsView.UNLIMITED_LIVES : "lives"));
        screen.find(".to-reward .badge").setHidden(!me.dailyRewardWaiting());
        int stars = me.stars();
        screen.find(".to-reward").setHidden(stars == 0);
        screen.findAll(".to-challenge, .to-free").forEach(side -> side.setHidden(stars < STARS_FOR_SIDE_GAMES));
        screen.find(".invite").setHidden(!me.guest() || stars < STARS_WORTH_KEEPING);
        for (Element panel : screen.findAll(".lives-panel")) {
            panel.find("h2").setText(ui.text(unlimited ? "lives.unlimited" : me.lives() == 0 ? "lives.none" : "lives"));
            panel.find(".well").setHidden(wait == null);
            panel.find(".well span").setText(ui.text(unlimited ? "lives.left" : "lives.next"));
            panel.find(".small").setText(ui.text(unlimited ? "lives.unlimited.note" : "lives.note", me.lives()));
            panel.find(".refill").setHidden(unlimited || me.lives() >= me.mostLives());
            panel.find(".play-free").setHidden(unlimited || me.lives() > 0);
        }
        shown.leave();
        if (wait == null) {
            showWait(ui.text("lives.full"));
        } else {
            countDown();
        }
    }

    private void countDown() {
        int seconds = (int) Math.ceil(lifeDueAt - ui.timers().now());
        showWait(seconds < LONGEST_CLOCK ? Widgets.clock(Math.max(0, seconds)) : ui.text("time.hours", seconds / 3600));
        ui.later(1, seconds > 0 ? shown.ifStillHere(this::countDown) : lifeDue);
    }

    private void showWait(String text) {
        screen.findAll(".life-wait").forEach(wait -> wait.setText(text));
    }
}
