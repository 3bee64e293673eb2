package dev.gemfall.client.game.screen.panel;

import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.shared.platform.Element;

/** A link to hand to somebody: shown in full, with buttons that copy it and that open the system's share sheet. */
final class ShareLinkBox {
    private ShareLinkBox() {}

    static Element build(App app, String url) {
        Element box = app.theme.build("link");
        Element field = box.find("input");
        Element copy = box.find(".copy");
        field.setValue(url);
        app.onClick(copy, () -> {
            field.focus();
            app.sharing.copyFocused(copied -> {
                box.find(".status").setText(app.text(copied ? "link.copied" : "link.notCopied"));
                (copied ? copy : field).focus();
            });
        });
        box.find(".send").setHidden(!app.sharing.hasShareSheet());
        app.onClick(box.find(".send"), () -> app.sharing.openShareSheet(url));
        return box;
    }
}
