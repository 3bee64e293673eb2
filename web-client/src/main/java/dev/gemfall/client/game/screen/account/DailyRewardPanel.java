package dev.gemfall.client.game.screen.account;

import dev.gemfall.client.game.api.Reply;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.List;
import java.util.function.Consumer;

/** The run of daily rewards, and the button that claims today's. */
public final class DailyRewardPanel {
    private static final String ROUTE = "me/daily-reward";

    private DailyRewardPanel() {}

    public static Element build(App app, JsonValue reward, Runnable claimed) {
        Element panel = app.theme.build("reward");
        show(app, panel, reward);
        Consumer<Reply> then = app.orNotice(answer -> {
            app.theme.sounds().play("purchase");
            show(app, panel, answer);
            panel.find(".close").focus();
            claimed.run();
        });
        app.onClick(
                panel.find(".claim"),
                () -> app.server.send(
                        "POST", ROUTE, null, app.server.orCheck(ROUTE, now -> now.flag("claimed"), then)));
        return panel;
    }

    private static void show(App app, Element panel, JsonValue reward) {
        Element list = panel.find(".days");
        list.setText("");
        List<JsonValue> days = reward.children("days");
        for (int day = 1; day <= days.size(); day++) {
            Element tile = list.add("li");
            boolean today = day == reward.whole("day");
            tile.setAttribute("aria-current", today ? "date" : null);
            tile.setClass("claimed", day < reward.whole("day") || (today && reward.flag("claimed")));
            tile.add("p").setText(app.text("reward.day", day));
            Widgets.addAmounts(app, tile.add("div"), days.get(day - 1));
        }
        panel.find(".claim").setHidden(reward.flag("claimed"));
        panel.find(".status").setText(app.text(reward.flag("claimed") ? "reward.claimed" : "reward.note"));
    }
}
