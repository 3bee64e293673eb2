package dev.gemfall.client.game.shell;

import dev.gemfall.client.shared.platform.Element;

/** Says that the player is banned, and why. Nothing is asked of the server again until the player wants it. */
public final class BannedScreen implements Screen {
    private final Element element;

    public BannedScreen(Ui ui, String reason, Runnable retry) {
        element = ui.build("banned");
        element.find(".reason").setText(ui.text("banned.reason", reason));
        element.find(".reason").setHidden(reason.isEmpty());
        ui.onClick(element.find("button"), retry);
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
