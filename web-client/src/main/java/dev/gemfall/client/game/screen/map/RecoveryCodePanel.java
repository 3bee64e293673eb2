package dev.gemfall.client.game.screen.map;

import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.PendingRecoveryCode;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.LetterCase;

/** Shows a new recovery code, or says that one was missed. */
public record RecoveryCodePanel(Ui ui, Navigator navigator, PendingRecoveryCode code) {
    private static final Route NEW_CODE = Route.account("code");

    public void showIfAny(Profile me) {
        Runnable done = () -> {
            code.clear();
            navigator.follow();
        };
        if (code.isWaiting()) {
            Element panel = ui.build("code");
            panel.find("code").setText(code.text());
            ui.onClick(panel.find(".done"), done);
            // Only its button leaves it, because the code is never shown again.
            navigator.panels().show(panel, () -> {});
        } else if (!me.guest()
                && LetterCase.same(me.name(), code.owedTo())
                && !navigator.route().equals(NEW_CODE)) {
            Element panel = ui.build("missed-code");
            ui.onClick(panel.find(".new-code"), () -> navigator.replace(NEW_CODE));
            navigator.panels().show(panel, done);
        }
    }
}
