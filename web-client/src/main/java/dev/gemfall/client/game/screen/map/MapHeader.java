package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;

/** What the player has, above the map: lives with the wait for the next, coins and stars. */
final class MapHeader {
    // A newcomer's map shows the road and little else. The rest comes a piece at a time.
    private static final int STARS_FOR_SIDE_GAMES = 8;
    private static final int STARS_WORTH_KEEPING = 12;

    private final App app;
    private final Element screen;
    private final Runnable lifeDue;
    private JsonValue player = new JsonValue(null);
    private double lifeDueAt;
    /** Counts the players shown, so that an earlier countdown stops. */
    private int shown;

    /** {@code lifeDue} runs when the server should have another life for the player. */
    MapHeader(App app, Element screen, Runnable lifeDue) {
        this.app = app;
        this.screen = screen;
        this.lifeDue = lifeDue;
    }

    void show(JsonValue me) {
        if (!me.equals(player)) {
            player = me;
            lifeDueAt = app.platform.timers().now() + me.number("nextLifeIn");
        }
        screen.find(".coins b").setText(app.theme.messages().number(me.whole("coins")));
        screen.find(".star-count b").setText(app.theme.messages().number(me.whole("stars")));
        screen.find(".lives").setHidden(!me.flag("livesEnabled"));
        screen.findAll(".life-count").forEach(count -> count.setText(String.valueOf(me.whole("lives"))));
        screen.find(".to-reward .badge").setHidden(!me.flag("dailyRewardWaiting"));
        int stars = me.whole("stars");
        screen.find(".to-reward").setHidden(stars == 0);
        screen.findAll(".to-challenge, .to-free").forEach(side -> side.setHidden(stars < STARS_FOR_SIDE_GAMES));
        screen.find(".invite").setHidden(!me.flag("guest") || stars < STARS_WORTH_KEEPING);
        for (Element panel : screen.findAll(".lives-panel")) {
            panel.find("h2").setText(app.text(me.whole("lives") == 0 ? "lives.none" : "lives"));
            panel.find(".well").setHidden(me.raw("nextLifeIn") == null);
            panel.find(".refill").setHidden(me.whole("lives") >= me.whole("mostLives"));
            panel.find(".play-free").setHidden(me.whole("lives") > 0);
        }
        shown++;
        if (me.raw("nextLifeIn") == null) {
            showWait(app.text("lives.full"));
        } else {
            countDown(shown);
        }
    }

    private void countDown(int mine) {
        int seconds = (int) Math.ceil(lifeDueAt - app.platform.timers().now());
        if (mine == shown) {
            showWait(Widgets.clock(Math.max(0, seconds)));
            app.later(1, seconds > 0 ? () -> countDown(mine) : lifeDue);
        }
    }

    private void showWait(String text) {
        screen.findAll(".life-wait").forEach(wait -> wait.setText(text));
    }
}
