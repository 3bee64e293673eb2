package dev.gemfall.client.game.parts.account;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.ListPage;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.CallbackGuard;
import java.util.List;
import java.util.function.BiConsumer;

/** A panel that shows a list of the API a page at a time. */
final class PagedListPanel<T> {
    private final PartContext context;
    private final Ui ui;
    private final Element panel;
    private final BiConsumer<T, Element> fill;
    private Runnable loadMore = () -> {};

    /** Only the last request's answer shows. */
    private final CallbackGuard asked = new CallbackGuard();

    /** {@code fill} gets each item with a new copy of the {@code entry} template. */
    PagedListPanel(PartContext context, String titleKey, BiConsumer<T, Element> fill) {
        this.context = context;
        this.fill = fill;
        ui = context.ui();
        panel = context.fillPanel("list");
        panel.find("h2").setText(ui.text(titleKey));
        ui.onClick(panel.find(".more"), () -> loadMore.run());
    }

    Element element() {
        return panel;
    }

    /** Starts again from a first page; {@code ifEmpty} is the key of what to say if it has nothing. */
    void show(ApiRequest<ListPage<T>> first, String ifEmpty) {
        panel.find("ol").setText("");
        load(first, ifEmpty);
    }

    private void load(ApiRequest<ListPage<T>> request, String ifEmpty) {
        asked.leave();
        loadMore = () -> load(request, ifEmpty);
        panel.find(".status").setText(ui.text("list.loading"));
        context.api().fetch(request, asked.whileHere(page -> add(page, request, ifEmpty)));
    }

    private void add(ApiResponse<ListPage<T>> page, ApiRequest<ListPage<T>> request, String ifEmpty) {
        Element more = panel.find(".more");
        more.setText(ui.text(page.isOk() ? "list.more" : "action.retry"));
        if (!page.isOk()) {
            panel.find(".status").setText(context.describe(page));
            more.setHidden(false);
            return;
        }
        List<T> items = page.body().items();
        for (T item : items) {
            Element entry = panel.find("ol").append(ui.build("entry"));
            fill.accept(item, entry);
        }
        panel.find(".status").setText(items.isEmpty() ? ui.text(ifEmpty) : "");
        String next = page.body().next();
        more.setHidden(next == null);
        if (next != null) {
            loadMore = () -> load(request.nextPage(next), ifEmpty);
        }
    }

    /** Adds to an entry the button that leads to a game's replay; {@code name} tells it from the others. */
    static void offerReplay(PartContext context, Element entry, String game, String name) {
        Ui ui = context.ui();
        Element button = ui.build("to-replay");
        button.setAttribute("aria-label", ui.text("replay.open", name));
        ui.onClick(button, () -> context.host().go(Route.replay(game).path()));
        entry.append(button);
    }
}
