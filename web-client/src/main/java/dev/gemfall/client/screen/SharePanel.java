package dev.gemfall.client.screen;

import dev.gemfall.client.platform.Element;

/** The link by which others can see a game. */
final class SharePanel {
    private SharePanel() {}

    /** For a game that anybody can see at this route already. */
    static Element of(App app, Route route) {
        Element panel = app.theme.build("share");
        showLink(app, panel, route, "share.public");
        return panel;
    }

    static Element ofRoom(App app, String invitation) {
        Element panel = app.theme.build("share");
        panel.find("h2").setText(app.text("room.invite"));
        showLink(app, panel, Route.join(invitation), "room.invite.note");
        return panel;
    }

    /** Shares one of the player's own games. {@code stopped} runs once they have stopped that again. */
    static Element ofOwn(App app, String game, Runnable stopped) {
        Element panel = app.theme.build("share");
        String resource = "games/" + game + "/link";
        panel.find(".note").setText(app.text("list.loading"));
        app.server.send("PUT", resource, null, app.navigator.whileHere(reply -> {
            if (reply.isOk()) {
                panel.find(".stop-sharing").setHidden(false);
                showLink(app, panel, Route.watch(reply.body().text("link")), "share.own");
                panel.find(".copy").focus();
            } else {
                panel.find(".note").setText(app.trouble(reply));
            }
        }));
        app.onClick(
                panel.find(".stop-sharing"),
                () -> app.server.send("DELETE", resource, null, app.orNotice(nothing -> {
                    stopped.run();
                    app.notices.showBriefly(app.text("share.stopped"));
                })));
        return panel;
    }

    private static void showLink(App app, Element panel, Route route, String note) {
        panel.find(".note").setText(app.text(note));
        panel.find(".slot").append(LinkBox.build(app, app.sharing.urlOf(route.path())));
    }
}
