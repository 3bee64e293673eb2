package dev.gemfall.client.screen.shell;

import dev.gemfall.client.api.KeptGame;
import dev.gemfall.client.platform.Element;

/** Says what went wrong, and offers what can be done about it. */
public final class TroubleScreen implements Screen {
    private final Element element;

    private TroubleScreen(App app, String code, String remedy, Runnable action) {
        element = app.theme.build("trouble");
        element.find("p")
                .setText(app.text(app.theme.messages().has("trouble." + code) ? "trouble." + code : "trouble.other"));
        element.find("button").setText(app.text(remedy));
        app.onClick(element.find("button"), action);
    }

    public static TroubleScreen retrying(App app, String code, Runnable retry) {
        return new TroubleScreen(app, code, "action.retry", retry);
    }

    /** Also offers what can be played without the server: the game in progress, and free play. */
    static TroubleScreen outOfReach(App app, String code, Runnable retry) {
        TroubleScreen screen = retrying(app, code, retry);
        Element again = screen.element.find("button");
        Element free = screen.element.find(".to-free");
        Element actions = screen.element.find(".card").add("div");
        actions.setClass("actions", true);
        KeptGame kept = app.kept.ofMode(app.mode());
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

    static TroubleScreen signingIn(App app) {
        String code = app.navigator.route().isPlay() ? "whose_game" : "not_signed_in";
        return new TroubleScreen(app, code, "action.home", () -> app.navigator.detour(Route.HOME));
    }

    public static TroubleScreen leaving(App app, String code) {
        return new TroubleScreen(app, code, "action.home", () -> app.navigator.replace(Route.HOME));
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
