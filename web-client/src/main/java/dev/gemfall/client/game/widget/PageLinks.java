package dev.gemfall.client.game.widget;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.model.PageLink;
import dev.gemfall.client.shared.api.routes.PagesRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;
import java.util.List;

/** Links to the privacy, imprint and support pages, as far as an admin has written them. */
public final class PageLinks {
    private final Ui ui;
    private final PlayerApi api;
    private List<PageLink> written = List.of();

    public PageLinks(Ui ui, PlayerApi api) {
        this.ui = ui;
        this.api = api;
    }

    /**
     * Shows those of a {@code .page-links} element's links whose pages exist: at once as far as that is known, and then
     * as the server says.
     */
    public void fill(Element holder) {
        show(holder);
        api.fetch(PagesRoutes.listPages(null), answer -> {
            if (answer.isOk()) {
                written = answer.body().items();
                show(holder);
            }
        });
    }

    private void show(Element holder) {
        for (Element link : holder.findAll("a")) {
            String name = link.attribute("data-page");
            link.setText(ui.text("page." + name));
            link.setAttribute("href", name + "?lang=" + ui.theme().page().language());
            link.setHidden(!Lists.any(written, page -> page.name().equals(name)));
        }
    }
}
