package dev.gemfall.client.game.screen.account;

import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;

/** The wallet's history, and the devices that are signed in. */
public final class AccountLists {
    private AccountLists() {}

    public static Element history(App app) {
        return new PagedListPanel(app, app.text("history"), (item, entry) -> {
                    String asset = item.text("asset");
                    int amount = item.whole("amount");
                    app.theme.showSprite(entry.find(".picture"), Widgets.spriteOf(app, asset));
                    entry.find(".picture").setAttribute("alt", Widgets.nameOf(app, asset));
                    entry.find(".name").setText(reason(app, item.text("reason")));
                    entry.find(".detail").setText(app.platform.page().localTime(item.text("createdAt")));
                    entry.find(".figure")
                            .setText((amount > 0 ? "+" : "")
                                    + app.theme.messages().number(amount));
                    entry.setClass("gain", amount > 0);
                })
                .show("me/ledger?limit=50", "history.empty")
                .element();
    }

    public static Element devices(App app) {
        return new PagedListPanel(app, app.text("devices"), (device, entry) -> {
                    app.theme.showSprite(entry.find(".picture"), "key");
                    entry.find(".name").setText(device.text("name"));
                    entry.find(".detail")
                            .setText(
                                    device.flag("current")
                                            ? app.text("devices.this")
                                            : app.text(
                                                    "devices.since",
                                                    app.platform.page().localTime(device.text("createdAt"))));
                    Element revoke = entry.find(".button");
                    revoke.setHidden(device.flag("current"));
                    revoke.setText(app.text("account.signOut"));
                    app.onClick(revoke, () -> signOut(app, device.whole("id"), entry::remove));
                })
                .show("me/devices", "history.empty")
                .element();
    }

    private static void signOut(App app, int device, Runnable done) {
        app.server.send(
                "DELETE",
                "me/devices/" + device,
                null,
                app.server.orCheck("me/devices", list -> lacks(list, device), app.orNotice("no_such_device", done)));
    }

    private static boolean lacks(JsonValue list, int device) {
        boolean lacks = list.raw("next") == null;
        for (JsonValue listed : list.children("items")) {
            lacks &= listed.whole("id") != device;
        }
        return lacks;
    }

    /** An admin's own words follow a colon. */
    private static String reason(App app, String reason) {
        int colon = reason.indexOf(':');
        String key = "reason." + (colon < 0 ? reason : reason.substring(0, colon));
        return app.theme.messages().has(key) ? app.text(key) + (colon < 0 ? "" : reason.substring(colon)) : reason;
    }
}
