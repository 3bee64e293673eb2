package dev.gemfall.client.game.screen.account;

import dev.gemfall.client.game.api.Reply;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.tree.TreeBuilder;
import java.util.function.Consumer;

/** Who the player is, and the ways to everything about their account. */
public final class AccountPanel {
    private AccountPanel() {}

    public static Element build(App app, JsonValue me, Runnable changed) {
        Element panel = app.theme.build("account");
        boolean guest = me.flag("guest");
        panel.find(".name").setText(me.text("name"));
        panel.findAll(".for-guests").forEach(part -> part.setHidden(!guest));
        panel.findAll(".for-members").forEach(part -> part.setHidden(guest));
        app.linkRoutes(panel);
        app.onClick(
                panel.find(".sign-out"),
                () -> app.server.send(
                        "POST",
                        "auth/logout",
                        null,
                        app.server.orCheck(
                                "auth/session",
                                session -> !session.child("player").exists(),
                                app.orNotice("not_signed_in", app::startSignedOut))));

        app.onClick(
                panel.find(".export"),
                () -> app.platform
                        .page()
                        .download(
                                "api/v1/me/export",
                                "gemfall.json",
                                response -> app.orNotice(saved -> {})
                                        .accept(new Reply(
                                                response.status(),
                                                new JsonValue(
                                                        app.platform.json().parse(response.body()))))));
        Element ranked = panel.find(".switch");
        ranked.setAttribute("aria-checked", String.valueOf(me.flag("ranked")));
        app.onClick(ranked, () -> {
            boolean wanted = !ranked.attribute("aria-checked").equals("true");
            Consumer<Reply> then = app.orNotice(nothing -> {
                ranked.setAttribute("aria-checked", String.valueOf(wanted));
                changed.run();
            });
            app.server.send(
                    "PUT",
                    "me/ranked",
                    TreeBuilder.of("ranked", wanted).build(),
                    app.server.orCheck("me", now -> now.flag("ranked") == wanted, then));
        });
        return panel;
    }
}
