package dev.gemfall.client.game.loading;

import dev.gemfall.client.game.screen.account.AccountForms;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Screen;
import dev.gemfall.client.game.widget.PanelHost;
import dev.gemfall.client.shared.gamepad.GamepadCommand;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.skin.Skin;

/** A first visit: one tap from here to level 1, or a way in for those who have an account. */
final class TitleScreen implements Screen {
    private final App app;
    private final Element element;
    private final PanelHost panels;

    TitleScreen(App app) {
        this.app = app;
        element = app.theme.build("title");
        panels = new PanelHost(app, element);
        app.onClick(element.find(".play"), app.games::welcome);
        app.onClick(element.find(".sign-in"), () -> {
            if (app.navigator.route().equals(Route.HOME)) {
                app.navigator.go(AccountForms.SIGN_IN);
            } else {
                app.navigator.detour(AccountForms.SIGN_IN);
            }
        });
        Skin skin = app.theme.skin();
        app.platform.page().setTitle(skin.title());
        element.find("h1 img").setAttribute("alt", skin.title());
        element.find(".wordmark").setText(skin.title());
        element.find(skin.logoFitsTitle() ? ".wordmark" : "h1 img").remove();
    }

    @Override
    public Element element() {
        return element;
    }

    @Override
    public boolean show(Route route) {
        panels.close();
        element.find(".play").focus();
        Element form =
                route.screen().equals("account") ? new AccountForms(app, new JsonValue(null)).build(route) : null;
        if (form != null) {
            // Another tab may have become a guest since this one loaded, and signing in would then replace them.
            app.server.session(app.orTrouble(session -> {
                if (session.child("player").exists()) {
                    app.navigator.refresh();
                } else if (app.navigator.route().equals(route)) {
                    panels.show(form, () -> app.navigator.backOr(Route.HOME));
                }
            }));
        }
        return form != null || route.equals(Route.HOME);
    }

    @Override
    public boolean control(GamepadCommand control) {
        return panels.control(control);
    }

    @Override
    public void close() {
        panels.close();
    }
}
