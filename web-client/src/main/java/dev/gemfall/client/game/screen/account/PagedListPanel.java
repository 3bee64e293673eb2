package dev.gemfall.client.game.screen.account;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.api.Reply;
import dev.gemfall.client.game.shell.App;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.List;
import java.util.function.BiConsumer;

/** A panel that shows a list of the API a page at a time. */
final class PagedListPanel {
    private final App app;
    private final Element panel;
    private final BiConsumer<JsonValue, Element> fill;
    private String next = "";
    private String empty = "";
    /** Counts requests, so that only the last one's answer shows. */
    private int asked;

    /** {@code fill} gets each item with a new copy of the {@code entry} template. */
    PagedListPanel(App app, String title, BiConsumer<JsonValue, Element> fill) {
        this.app = app;
        this.fill = fill;
        panel = app.theme.build("list");
        panel.find("h2").setText(title);
        app.onClick(panel.find(".more"), this::load);
    }

    Element element() {
        return panel;
    }

    /** Starts again from the first page of a route; {@code ifEmpty} is the key of what to say if it has nothing. */
    PagedListPanel show(String route, String ifEmpty) {
        panel.find("ol").setText("");
        next = route;
        empty = ifEmpty;
        load();
        return this;
    }

    private void load() {
        int mine = ++asked;
        panel.find(".status").setText(app.text("list.loading"));
        app.server.get(next, app.navigator.whileHere(reply -> {
            if (mine == asked) {
                add(reply);
            }
        }));
    }

    private void add(Reply reply) {
        Element more = panel.find(".more");
        more.setText(app.text(reply.isOk() ? "list.more" : "action.retry"));
        if (!reply.isOk()) {
            panel.find(".status").setText(app.trouble(reply));
            more.setHidden(false);
            return;
        }
        List<JsonValue> items = reply.body().children("items");
        for (JsonValue item : items) {
            Element entry = app.theme.build("entry");
            panel.find("ol").append(entry);
            fill.accept(item, entry);
        }
        panel.find(".status").setText(items.isEmpty() ? app.text(empty) : "");
        next = PlayerApi.routeOf(reply.body().text("next"));
        more.setHidden(next.isEmpty());
    }
}
