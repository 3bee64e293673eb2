package dev.gemfall.client.game.loading;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.screen.account.AccountForms;
import dev.gemfall.client.game.shell.Navigator;
import dev.gemfall.client.game.shell.RequestFailures;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Screen;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Skin;

/** A first visit: one tap from here to level 1, or a way in for those who have an account. */
final class TitleScreen extends Screen {
    private final PlayerApi api;
    private final Navigator navigator;
    private final RequestFailures failures;
    private final AccountForms forms;

    TitleScreen(
            Ui ui, PlayerApi api, Navigator navigator, RequestFailures failures, AccountForms forms, Runnable play) {
        super(ui.build("title"));
        this.api = api;
        this.navigator = navigator;
        this.failures = failures;
        this.forms = forms;

        ui.onClick(element.find(".play"), play);
        ui.onClick(element.find(".sign-in"), () -> {
            if (navigator.route().equals(Route.HOME)) {
                navigator.go(AccountForms.SIGN_IN);
            } else {
                navigator.goAndReturnLater(AccountForms.SIGN_IN);
            }
        });
        Skin skin = ui.theme().skin();
        ui.theme().page().setTitle(skin.title());
        element.find("h1 img").setAttribute("alt", skin.title());
        element.find(".wordmark").setText(skin.title());
        element.find(skin.logoFitsTitle() ? ".wordmark" : "h1 img").remove();
    }

    @Override
    public boolean show(Route route) {
        navigator.panels().close();
        element.find(".play").focus();
        Element form = route.screen().equals("account") ? forms.build(route, null) : null;
        if (form != null) {
            // Another tab may have become a guest since this one loaded, and signing in would then replace them.
            api.session(failures.orErrorScreen(session -> {
                if (session.player() != null) {
                    navigator.refresh();
                } else if (navigator.route().equals(route)) {
                    navigator.panels().show(form, () -> navigator.backOr(Route.HOME));
                }
            }));
        }
        return form != null || route.equals(Route.HOME);
    }
}
