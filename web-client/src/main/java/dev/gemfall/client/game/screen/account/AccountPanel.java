package dev.gemfall.client.game.screen.account;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.PlayerChangeReloader;
import dev.gemfall.client.game.shell.RequestFailures;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.game.widget.Widgets;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.Profile;
import dev.gemfall.client.shared.api.model.RankedChoice;
import dev.gemfall.client.shared.api.routes.AccountRoutes;
import dev.gemfall.client.shared.api.routes.AuthRoutes;
import dev.gemfall.client.shared.api.routes.LeaderboardsRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.function.Consumer;

/** Who the player is, and the ways to everything about their account. */
public record AccountPanel(
        Ui ui,
        PlayerApi api,
        Navigator navigator,
        RequestFailures failures,
        PlayerChangeReloader playerSwitch,
        AccountForms forms) {
    /** Gives the route's form instead, if the player has such a form. */
    public Element build(Route route, Profile me, Runnable changed) {
        Element form = forms.build(route, me);
        if (form != null) {
            return form;
        }
        Element panel = ui.build("account");
        panel.find(".name").setText(me.name());
        panel.findAll(".for-guests").forEach(part -> part.setHidden(!me.guest()));
        panel.findAll(".for-members").forEach(part -> part.setHidden(me.guest()));
        Widgets.linkRoutes(ui, navigator, panel);
        ui.onClick(panel.find(".sign-out"), this::signOut);
        ui.onClick(
                panel.find(".export"),
                () -> api.download(AccountRoutes.exportMe(), "gemfall.json", failures.orNotice(saved -> {})));
        Element ranked = panel.find(".switch");
        ranked.setFlag("aria-checked", me.ranked());
        ui.onClick(ranked, () -> switchRanked(ranked, changed));
        return panel;
    }

    private void signOut() {
        api.write(
                AuthRoutes.signOut(),
                api.orCheck(
                        AuthRoutes.showSession(),
                        session -> session.player() == null ? session.json() : null,
                        failures.orNotice("not_signed_in", playerSwitch::signedOut)));
    }

    private void switchRanked(Element toggle, Runnable changed) {
        boolean wanted = !toggle.attribute("aria-checked").equals("true");
        Consumer<ApiResponse<JsonValue>> then = failures.orNotice(nothing -> {
            toggle.setFlag("aria-checked", wanted);
            changed.run();
        });
        api.write(
                LeaderboardsRoutes.setRanked(new RankedChoice().ranked(wanted)),
                api.orCheck(AccountRoutes.showMe(), now -> now.ranked() == wanted ? now.json() : null, then));
    }
}
