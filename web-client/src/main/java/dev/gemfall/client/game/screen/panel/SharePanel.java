package dev.gemfall.client.game.screen.panel;

import dev.gemfall.client.game.api.Reply;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.shared.platform.Element;
import java.util.function.Consumer;

/** The link by which others can see a game. */
public final class SharePanel {
    private SharePanel() {}

    /** For a game that anybody can see at this route already. */
    public static Element of(App app, Route route) {
        Element panel = app.theme.build("share");
        showLink(app, panel, route, "share.public");
        return panel;
    }

    public static Element ofRoom(App app, String invitation) {
        Element panel = app.theme.build("share");
        panel.find("h2").setText(app.text("room.invite"));
        showLink(app, panel, Route.join(invitation), "room.invite.note");
        return panel;
    }

    /** Shares one of the player's own games. {@code stopped} runs once they have stopped that again. */
    public static Element ofOwn(App app, String game, Runnable stopped) {
        Element panel = app.theme.build("share");

        panel.find(".note").setText(app.text("list.loading"));
        setShared(app, game, true, reply -> {
            if (reply.isOk()) {
                panel.find(".stop-sharing").setHidden(false);
                showLink(app, panel, Route.watch(reply.body().text("link")), "share.own");
                panel.find(".copy").focus();
            } else {
                panel.find(".note").setText(app.trouble(reply));
            }
        });
        app.onClick(
                panel.find(".stop-sharing"),
                () -> setShared(app, game, false, reply -> {
                    if (!reply.isOk()) {
                        panel.find(".note").setText(app.trouble(reply));
                        panel.find(".slot").setHidden(reply.repeated());
                        return;
                    }
                    stopped.run();
                    app.notices.showBriefly(app.text("share.stopped"));
                }));
        return panel;
    }

    private static void setShared(App app, String game, boolean shared, Consumer<Reply> then) {
        app.server.send(
                shared ? "PUT" : "DELETE",
                "games/" + game + "/link",
                null,
                app.server.orCheck(
                        "games/" + game, now -> (now.raw("link") != null) == shared, app.navigator.whileHere(then)));
    }

    private static void showLink(App app, Element panel, Route route, String note) {
        panel.find(".note").setText(app.text(note));
        panel.find(".slot").append(ShareLinkBox.build(app, app.sharing.urlOf(route.path())));
    }
}
