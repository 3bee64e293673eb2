package dev.gemfall.client.game.shell;

import dev.gemfall.client.game.sync.OfflineGame;
import dev.gemfall.client.shared.platform.Element;

/** Says what went wrong, and offers what can be done about it. */
public final class ErrorScreen implements Screen {
    private final Element element;

    private ErrorScreen(App app, String code, String remedy, Runnable action) {
        element = app.theme.build("trouble");
        element.find("p")
                .setText(app.text(app.theme.messages().has("trouble." + code) ? "trouble." + code : "trouble.other"));
        element.find("button").setText(app.text(remedy));
        app.onClick(element.find("button"), action);
    }

    public static ErrorScreen retrying(App app, String code, Runnable retry) {
        return new ErrorScreen(app, code, "action.retry", retry);
    }

    /** Also offers what can be played without the server: the game in progress, and free play. */
    static ErrorScreen outOfReach(App app, String code, Runnable retry) {
        ErrorScreen screen = retrying(app, code, retry);
        Element again = screen.element.find("button");
        Element free = screen.element.find(".to-free");
        Element actions = screen.element.find(".card").add("div");
        actions.setClass("actions", true);
        OfflineGame kept = app.kept.ofMode(app.mode());
        if (kept == null || kept.settled()) {
            again.setClass("wide", true);
        } else {
            Element resume = actions.add("button");
            resume.setAttribute("class", "button orange wide resume");
            resume.setText(app.text("action.continue"));
            app.onClick(resume, () -> app.navigator.replace(Route.play(kept.id())));
        }
        actions.append(again);
        actions.append(free);
        free.setHidden(false);
        app.onClick(free, () -> app.navigator.replace(Route.FREE));
        return screen;
    }

    static ErrorScreen signingIn(App app) {
        String code = app.navigator.route().isPlay() ? "whose_game" : "not_signed_in";
        return new ErrorScreen(app, code, "action.home", () -> app.navigator.detour(Route.HOME));
    }

    public static ErrorScreen leaving(App app, String code) {
        return new ErrorScreen(app, code, "action.home", () -> app.navigator.replace(Route.HOME));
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
