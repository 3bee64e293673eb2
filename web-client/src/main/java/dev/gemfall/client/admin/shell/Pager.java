package dev.gemfall.client.admin.shell;

import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.List;
import java.util.function.Consumer;

/** Shows a list a page at a time. */
public final class Pager {
    private final AdminApi api;
    private final Element rows;
    private final Element empty;
    private final Element more;
    private final Consumer<JsonValue> addRow;

    private String next = "";
    private int search;

    /** {@code addRow} appends to {@code rows}; {@code empty} shows if there are none, and {@code more} is a button. */
    public Pager(AdminApi api, Element rows, Element empty, Element more, Consumer<JsonValue> addRow) {
        this.api = api;
        this.rows = rows;
        this.empty = empty;
        this.more = more;
        this.addRow = addRow;
        empty.setHidden(true);
        more.setHidden(true);
        more.on("click", () -> load(api.get(next).from(more), false));
    }

    /** Starts again. A late answer to an earlier route is dropped. */
    public void show(String route) {
        search++;
        more.setHidden(true);
        load(api.get(route), true);
    }

    private void load(AdminRequest call, boolean first) {
        int asked = search;
        call.send(page -> {
            if (asked != search) {
                return;
            }
            List<JsonValue> items = page.body().children("items");
            if (first) {
                rows.setText("");
                empty.setHidden(!items.isEmpty());
            }
            items.forEach(addRow);
            next = AdminApi.next(page.body());
            more.setHidden(next.isEmpty());
        });
    }
}
