package dev.gemfall.client.screen;

import dev.gemfall.client.platform.Element;

/** A first visit: one tap from here to level 1. */
final class TitleScreen implements Screen {
    private final Element element;

    TitleScreen(App app) {
        element = app.theme.build("title");
        app.onClick(element.find(".play"), app::welcome);
        app.platform.page().setTitle(app.text("title"));
    }

    @Override
    public Element element() {
        return element;
    }

    @Override
    public boolean show(Route route) {
        element.find(".play").focus();
        return false;
    }
}
