package dev.gemfall.client.game.screen.account;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.RequestFailures;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.ContentsView;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.DailyReward;
import dev.gemfall.client.shared.api.routes.WalletRoutes;
import dev.gemfall.client.shared.platform.Element;
import java.util.function.Consumer;

/** The run of daily rewards, and the button that claims today's. */
public record DailyRewardPanel(Ui ui, PlayerApi api, Navigator navigator, RequestFailures failures) {

    public void open(Runnable claimed, Consumer<Element> show) {
        api.fetch(
                WalletRoutes.showDailyReward(),
                navigator.whileOnRoute(failures.orErrorScreen(reward -> show.accept(build(reward, claimed)))));
    }

    private Element build(DailyReward reward, Runnable claimed) {
        Element panel = ui.build("reward");
        show(panel, reward);
        Consumer<ApiResponse<DailyReward>> then = failures.orNotice(answer -> {
            ui.theme().sounds().play("purchase");
            show(panel, answer);
            panel.find(".close").focus();
            claimed.run();
        });
        Consumer<ApiResponse<DailyReward>> checked =
                api.orCheck(WalletRoutes.showDailyReward(), now -> now.claimed() ? now : null, then);
        ui.onClick(panel.find(".claim"), () -> api.write(WalletRoutes.claimDailyReward(), checked));
        return panel;
    }

    private void show(Element panel, DailyReward reward) {
        Element list = panel.find(".days");
        list.setText("");

        for (int day = 1; day <= reward.days().size(); day++) {
            Element tile = list.add("li");
            boolean today = day == reward.day();
            tile.setAttribute("aria-current", today ? "date" : null);
            tile.setClass("claimed", day < reward.day() || (today && reward.claimed()));
            tile.add("p").setText(ui.text("reward.day", day));
            ContentsView.add(
                    ui, tile.add("div"), new NumbersByAsset(reward.days().get(day - 1)));
        }
        panel.find(".claim").setHidden(reward.claimed());
        panel.find(".status").setText(ui.text(reward.claimed() ? "reward.claimed" : "reward.note"));
    }
}
