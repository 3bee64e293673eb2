package dev.gemfall.client.game.screen.play;

import dev.gemfall.client.game.mode.OpenedGame;
import dev.gemfall.client.game.screen.panel.HelpPanel;
import dev.gemfall.client.game.screen.panel.SettingsPanel;
import dev.gemfall.client.game.screen.panel.SharePanel;
import dev.gemfall.client.game.shell.ConnectionStatus;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.PanelHost;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.StreakMeter;
import dev.gemfall.client.shared.platform.Element;

/** The menu of a game that is paused, and the panels that open from it without a route of their own. */
public record PausePanel(
        Ui ui,
        Navigator navigator,
        ConnectionStatus connection,
        GameExits exits,
        SettingsPanel settings,
        SharePanel share) {
    /**
     * @param moved whether the game has had a move, so that starting over may cost a life and a run of wins
     * @param back shows this menu again, if the game is still paused
     */
    void show(OpenedGame opened, boolean moved, Runnable resume, Runnable openShop, Runnable back) {
        Element panel = ui.build("pause");
        settings.addVolumes(panel.find(".slot"));
        ui.onClick(panel.find(".resume"), resume);
        ui.onClick(panel.find(".to-shop"), openShop);
        ui.onClick(panel.find(".to-settings"), () -> showSettings(back));
        ui.onClick(panel.find(".to-map"), navigator::toMap);
        connection.onClickOnline(
                panel.find(".share"), () -> navigator.panels().show(share.ofOwn(opened.id(), back), back));
        connection.onClickOnline(panel.find(".restart"), () -> exits.startOver(opened, moved));
        StreakMeter.warn(ui, panel, "streak.restart", moved ? opened.streakAtStake() : 0);
        panel.findAll(".share, .to-shop").forEach(button -> button.setHidden(opened.isTest()));
        // There is no second ranked attempt to start over with.
        panel.find(".restart").setHidden(opened.isUnaided() || opened.isCoOp());
        panel.find(".restart .price").setHidden(!(moved && opened.costsLife()));
        if (opened.isCoOp()) {
            panel.find("h2").setText(ui.text("kind.coop"));
            panel.find("p.of-room")
                    .setText(ui.text(opened.me().unlimitedLivesFor() == null ? "room.menu" : "room.menu.free"));
            panel.findAll(".of-room").forEach(part -> part.setHidden(false));
            connection.onClickOnline(
                    panel.find(".leave-room"), () -> exits.rooms().leave(opened.id()));
        }
        navigator.panels().show(panel, resume);
    }

    void showInvitation(OpenedGame opened, Runnable resume) {
        navigator.panels().show(share.ofRoom(opened.invitation()), resume);
    }

    private void showSettings(Runnable back) {
        PanelHost panels = navigator.panels();
        panels.show(settings.build(() -> panels.show(HelpPanel.build(ui), () -> showSettings(back))), back);
    }
}
