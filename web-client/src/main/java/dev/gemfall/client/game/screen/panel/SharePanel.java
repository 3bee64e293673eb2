package dev.gemfall.client.game.screen.panel;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.shell.RequestFailures;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.GameView;
import dev.gemfall.client.shared.api.model.Shared;
import dev.gemfall.client.shared.api.routes.GamesRoutes;
import dev.gemfall.client.shared.api.routes.TogetherRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.LinkSharing;
import java.util.function.Consumer;

/** The link by which others can see a game. */
public record SharePanel(Ui ui, PlayerApi api, RequestFailures failures, LinkSharing sharing) {

    /** For a game that anybody can see at this route already. */
    public Element of(Route route) {
        Element panel = ui.build("share");
        showLink(panel, route, "share.public");
        return panel;
    }

    public Element ofRoom(String invitation) {
        Element panel = ui.build("share");
        panel.find("h2").setText(ui.text("room.invite"));
        showLink(panel, Route.join(invitation), "room.invite.note");
        return panel;
    }

    /** Shares one of the player's own games. {@code stopped} runs once they have stopped that again. */
    public Element ofOwn(String game, Runnable stopped) {
        Element panel = ui.build("share");

        panel.find(".note").setText(ui.text("list.loading"));
        Consumer<ApiResponse<String>> then = ui.scope().whileHere(reply -> {
            if (reply.isOk()) {
                panel.find(".stop-sharing").setHidden(false);
                showLink(panel, Route.watch(reply.body()), "share.own");
                panel.find(".copy").focus();
            } else {
                panel.find(".note").setText(failures.describe(reply));
            }
        });
        ApiRequest<String> share = TogetherRoutes.shareGame(game).map(Shared::link);
        api.write(share, api.orCheck(GamesRoutes.showGame(game), GameView::link, then));
        ui.onClick(panel.find(".stop-sharing"), () -> stopSharing(panel, game, stopped));
        return panel;
    }

    private void stopSharing(Element panel, String game, Runnable stopped) {
        Consumer<ApiResponse<JsonValue>> then = ui.scope().whileHere(reply -> {
            if (reply.isOk()) {
                stopped.run();
                ui.notices().showBriefly(ui.text("share.stopped"));
            } else {
                panel.find(".note").setText(failures.describe(reply));
                panel.find(".slot").setHidden(reply.repeated());
            }
        });
        api.write(
                TogetherRoutes.stopSharing(game),
                api.orCheck(GamesRoutes.showGame(game), now -> now.link() == null ? now.json() : null, then));
    }

    /** Shows the link in full, with buttons that copy it and that open the system's share sheet. */
    private void showLink(Element panel, Route route, String note) {
        String url = sharing.urlOf(route.path());
        Element box = ui.build("link");
        Element field = box.find("input");
        Element copy = box.find(".copy");
        field.setValue(url);
        ui.onClick(copy, () -> {
            field.focus();
            sharing.copyFocused(copied -> {
                box.find(".status").setText(ui.text(copied ? "link.copied" : "link.notCopied"));
                (copied ? copy : field).focus();
            });
        });
        box.find(".send").setHidden(!sharing.hasShareSheet());
        ui.onClick(box.find(".send"), () -> sharing.openShareSheet(url));
        panel.find(".note").setText(ui.text(note));
        panel.find(".slot").append(box);
    }
}
