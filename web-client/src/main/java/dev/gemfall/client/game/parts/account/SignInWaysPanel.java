package dev.gemfall.client.game.parts.account;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.parts.account.signin.SignIns;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.model.SignInMethod;
import dev.gemfall.client.shared.platform.Element;

/** Lists a player's ways to sign in, and leads to the forms that add and remove them. */
record SignInWaysPanel(PartContext context, SignIns signIns) {
    void show(SignInWays ways) {
        Element panel = context.fillPanel("sign-in-ways");
        panel.find("h2").setText(context.ui().text("ways"));
        ways.all()
                .forEach(way -> showWay(
                        way, panel.find("ol").append(context.ui().build("entry")), ways.hasOtherThan(way.id())));
        panel.find(".only").setHidden(ways.usable().size() > 1);
        panel.find(".only").setText(context.ui().text(ways.usable().isEmpty() ? "proof.noWay" : "ways.only"));
        panel.find(".add-passkey").setHidden(!signIns.hasPasskeys());
        panel.find(".add-password").setHidden(ways.hasPassword());
        context.linkRoutes(panel);
        signIns.listProviders(context, provider -> {
            Element button = panel.find(".menu").add("button", "row");
            button.setText(context.ui().text("ways.addProvider", provider.name()));
            leadTo(button, ConfirmedForms.ADD + provider.id());
        });
    }

    private void showWay(SignInMethod way, Element entry, boolean removable) {
        Ui ui = context.ui();
        String name = SignInWays.nameOf(ui, way);
        ui.theme().showSprite(entry.find(".picture"), way.kind().equals(SignInWays.PASSWORD) ? "lock" : "key");
        entry.find(".name").setText(name);
        String used = way.usedAt();
        if (!way.usable()) {
            entry.find(".detail").setText(ui.text("ways.unusable"));
        } else if (used != null) {
            entry.find(".detail").setText(ui.text("ways.used", ui.theme().page().localTime(used)));
        }
        Element remove = entry.find(".button");
        remove.setHidden(!removable);
        remove.setText(ui.text("removeWay.submit"));
        remove.setAttribute("aria-label", ui.text("ways.remove", name));
        leadTo(remove, ConfirmedForms.REMOVE + way.id());
    }

    private void leadTo(Element button, String page) {
        context.ui().onClick(button, () -> context.host().go(Route.account(page).path()));
    }
}
