package dev.gemfall.client.game.shell;

import dev.gemfall.client.game.sync.OfflineGame;
import dev.gemfall.client.shared.platform.Element;
import org.jspecify.annotations.Nullable;

/** Says what went wrong, and offers what can be done about it. */
public final class ErrorScreen extends Screen {
    private final boolean ban;

    private ErrorScreen(Ui ui, boolean ban, Runnable action) {
        super(ui.build(ban ? "banned" : "trouble"));
        this.ban = ban;
        ui.onClick(element.find("button"), action);
    }

    ErrorScreen(Ui ui, String code, String remedy, Runnable action) {
        this(ui, false, action);
        element.find("p").setText(ui.textOr("trouble." + code, "trouble.other"));
        element.find("button").setText(ui.text(remedy));
    }

    /** Says that the player is banned, and why. Nothing is asked of the server again until the player wants it. */
    public static ErrorScreen ofBan(Ui ui, String reason, Runnable retry) {
        ErrorScreen screen = new ErrorScreen(ui, true, retry);
        screen.element.find(".reason").setText(ui.text("banned.reason", reason));
        screen.element.find(".reason").setHidden(reason.isEmpty());
        return screen;
    }

    boolean isBan() {
        return ban;
    }

    /** Also offers what can be played without the server: the game in progress, if there is one, and free play. */
    ErrorScreen withOfflinePlay(Ui ui, Navigator navigator, @Nullable OfflineGame game) {
        Element again = element.find("button");
        Element free = element.find(".to-free");
        Element actions = element.find(".card").add("div", "actions");
        if (game == null || game.settled()) {
            again.setClass("wide", true);
        } else {
            Element resume = actions.add("button", "button orange wide resume");
            resume.setText(ui.text("action.continue"));
            ui.onClick(resume, () -> navigator.replace(Route.play(game.id())));
        }
        actions.append(again);
        actions.append(free);
        free.setHidden(false);
        ui.onClick(free, () -> navigator.replace(Route.FREE));
        return this;
    }

    @Override
    public boolean show(Route route) {
        element.find("button").focus();
        return false;
    }
}
