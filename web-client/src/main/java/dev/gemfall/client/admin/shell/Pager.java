package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.ListPage;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.CallbackGuard;
import java.util.Objects;
import java.util.function.BiConsumer;

/** Shows a list in a table, a page at a time. */
public final class Pager<T> {
    private final AdminApi api;
    private final Element root;
    private final Element more;
    private final BiConsumer<Element, T> addRow;
    private Runnable loadMore = () -> {};
    private final CallbackGuard search = new CallbackGuard();

    /**
     * @param root holds a {@code tbody}, an {@code .empty} that shows if there are no rows, and a button {@code .more}
     * @param addRow appends an item's row to the {@code tbody}
     */
    public Pager(AdminApi api, Element root, BiConsumer<Element, T> addRow) {
        this.api = api;
        this.root = root;
        this.addRow = addRow;
        more = root.find(".more");
        root.find(".empty").setHidden(true);
        more.setHidden(true);
        more.on("click", () -> loadMore.run());
    }

    /** Starts again. A late answer for an earlier list is dropped. */
    public void show(ApiRequest<ListPage<T>> list) {
        search.leave();
        more.setHidden(true);
        load(list, true);
    }

    private void load(ApiRequest<ListPage<T>> list, boolean first) {

        (first ? api.request(list) : api.request(list).from(more)).send(search.whileHere(page -> {
            Element rows = root.find("tbody");
            if (first) {
                rows.setText("");
                root.find(".empty").setHidden(!page.items().isEmpty());
            }
            page.items().forEach(item -> addRow.accept(rows, item));
            more.setHidden(page.next() == null);
            loadMore = () -> load(list.nextPage(Objects.requireNonNull(page.next())), false);
        }));
    }
}
