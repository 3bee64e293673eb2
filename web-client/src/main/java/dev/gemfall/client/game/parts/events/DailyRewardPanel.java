package dev.gemfall.client.game.parts.events;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.ContentsView;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.DailyReward;
import dev.gemfall.client.shared.api.routes.WalletRoutes;
import dev.gemfall.client.shared.platform.Element;
import java.util.function.Consumer;

/** The run of daily rewards, and the button that claims today's. */
final class DailyRewardPanel {
    private final PartContext context;
    private final Ui ui;
    private final Element panel;
    private final PanelStatus status;

    DailyRewardPanel(PartContext context) {
        this.context = context;
        ui = context.ui();
        panel = context.fillPanel("reward");
        panel.setClass("tall", false);
        status = new PanelStatus(ui, panel);
        ui.onClick(panel.find(".claim"), this::claim);
    }

    void load() {
        context.api().fetch(WalletRoutes.showDailyReward(), reward -> {
            if (reward.isOk()) {
                show(reward.body());
            } else {
                status.offerRetry(context.describe(reward), this::load);
            }
        });
    }

    private void claim() {
        PlayerApi api = context.api();
        Consumer<ApiResponse<DailyReward>> then = context.orNotice(claimed -> {
            ui.theme().sounds().play("purchase");
            show(claimed);
            context.loadPlayer(me -> {});
        });
        api.write(
                WalletRoutes.claimDailyReward(),
                api.orCheck(WalletRoutes.showDailyReward(), now -> now.claimed() ? now : null, then));
    }

    private void show(DailyReward reward) {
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
        panel.find(reward.claimed() ? ".close" : ".claim").focus();
        status.say(ui.text(reward.claimed() ? "reward.claimed" : "reward.note"));
    }
}
