package dev.gemfall.client.screen;

import dev.gemfall.client.platform.Element;

/** Says what went wrong, and offers the one thing to do about it. */
final class TroubleScreen implements Screen {
    private final Element element;

    private TroubleScreen(App app, String code, String remedy, Runnable action) {
        element = app.theme.build("trouble");
        element.find("p")
                .setText(app.text(app.theme.messages().has("trouble." + code) ? "trouble." + code : "trouble.other"));
        element.find("button").setText(app.text(remedy));
        app.onClick(element.find("button"), action);
    }

    static TroubleScreen retrying(App app, String code, Runnable retry) {
        return new TroubleScreen(app, code, "action.retry", retry);
    }

    static TroubleScreen leaving(App app, String code) {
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
