package dev.gemfall.client.game.shell;

import dev.gemfall.client.shared.gamepad.GamepadCommand;
import dev.gemfall.client.shared.platform.ClientPart;
import dev.gemfall.client.shared.platform.Element;

/** A screen that a part has filled. It tells the part's view what happens to it, by events on its element. */
final class PartScreen extends Screen {
    private final String name;

    /** It shows the routes whose screen has that name. */
    PartScreen(Element holder, String name) {
        super(holder);
        this.name = name;
    }

    @Override
    public boolean show(Route route) {
        return emitIf(route.screen().equals(name), ClientPart.ROUTE);
    }

    @Override
    public boolean control(GamepadCommand control) {
        return emitIf(control == GamepadCommand.BACK, ClientPart.BACK);
    }

    @Override
    public void becameVisible() {
        element.emit(ClientPart.REFRESH, null);
    }

    @Override
    public void close() {
        element.emit(ClientPart.LEAVE, null);
    }

    private boolean emitIf(boolean wanted, String event) {
        if (wanted) {
            element.emit(event, null);
        }
        return wanted;
    }
}
