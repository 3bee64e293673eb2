package dev.gemfall.client.game.shell;

import dev.gemfall.client.shared.platform.Element;

/** Says that the player is banned, and why. Nothing is asked of the server again until the player wants it. */
final class BannedScreen implements Screen {
    private final Element element;

    BannedScreen(App app, String reason) {
        element = app.theme.build("banned");
        element.find(".reason").setText(app.text("banned.reason", reason));
        element.find(".reason").setHidden(reason.isEmpty());
        app.onClick(element.find("button"), app::startSignedIn);
    }

    @Override
    public Element element() {
        return element;
    }

    @Override
    public boolean show(Route route) {
        element.find("button").focus();
        return false;
    }
}
