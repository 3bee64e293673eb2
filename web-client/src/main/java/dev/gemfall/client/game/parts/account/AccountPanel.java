package dev.gemfall.client.game.parts.account;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.parts.account.signin.SignIns;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.api.model.RankedChoice;
import dev.gemfall.client.shared.api.routes.AccountRoutes;
import dev.gemfall.client.shared.api.routes.LeaderboardsRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.Objects;
import java.util.function.Consumer;

/** Who the player is, and the ways to everything about their account. */
record AccountPanel(PartContext context, SignIns signIns, AccountForms forms) {
    /** Shows what is at {@code /account/PAGE}, or the account itself if the player has no such page. */
    void show(String page) {
        Profile me = context.player();
        if (page.equals("devices")) {
            new AccountLists(context).showDevices();
        } else if (!forms.show(page, me)) {
            showMenu(Objects.requireNonNull(me));
        }
    }

    private void showMenu(Profile me) {
        Ui ui = context.ui();
        Element panel = context.fillPanel("account");
        panel.find(".name").setText(me.name());
        panel.find(".support-id code").setText(me.id());
        ui.theme().showSprite(panel.find(".to-face img"), Widgets.faceOf(me.face()));
        panel.findAll(".for-guests").forEach(part -> part.setHidden(!me.guest()));
        panel.findAll(".for-members").forEach(part -> part.setHidden(me.guest()));
        context.linkRoutes(panel);
        boolean oneTap = me.guest() && signIns.hasPasskeys();
        showOneTap(panel, oneTap, me);
        if (oneTap) {
            signIns.addRegistering(context, panel.find(".one-tap"), () -> showOneTap(panel, false, me));
        }
        if (!me.guest()) {
            // The name may have been changed on another device, or by the staff.
            signIns.devicePasskeys(context).updateNames();
        }
        ui.onClick(panel.find(".sign-out"), () -> SignIns.signOut(context));
        ui.onClick(panel.find(".export"), this::export);
        Element ranked = panel.find(".switch");
        ranked.setFlag("aria-checked", me.ranked());
        ui.onClick(ranked, () -> switchRanked(ranked));
    }

    private static void showOneTap(Element panel, boolean shown, Profile me) {
        panel.findAll(".one-tap, .with-password").forEach(part -> part.setHidden(!shown));
        panel.find(".to-register").setHidden(shown || !me.guest());
    }

    private void export() {
        context.api().download(AccountRoutes.exportMe(), "gemfall.json", context.orNotice(saved -> {}));
    }

    private void switchRanked(Element toggle) {
        PlayerApi api = context.api();
        boolean wanted = !toggle.attribute("aria-checked").equals("true");
        Consumer<ApiResponse<JsonValue>> then = context.orNotice(nothing -> {
            toggle.setFlag("aria-checked", wanted);
            context.loadPlayer(me -> {});
        });
        api.write(
                LeaderboardsRoutes.setRanked(new RankedChoice().ranked(wanted)),
                api.orCheck(AccountRoutes.showMe(), now -> now.ranked() == wanted ? now.json() : null, then));
    }
}
