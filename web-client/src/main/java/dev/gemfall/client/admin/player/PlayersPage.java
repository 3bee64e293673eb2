package dev.gemfall.client.admin.player;

import dev.gemfall.client.admin.form.AdminLinks;
import dev.gemfall.client.admin.form.BoosterFields;
import dev.gemfall.client.admin.shell.NavigationEntry;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.admin.shell.Pager;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;

/** {@code #/players} searches, and {@code #/players/id} is one player. */
public final class PlayersPage {
    private static final double TYPING_PAUSE = 0.25;

    /** Outlasts a visit, so that the way back from a player leads to the same results. */
    private String search = "";

    private PlayersPage() {}

    public static NavigationEntry section() {
        return new NavigationEntry("players", "Players", "avatar", "pages/players.html", new PlayersPage()::open);
    }

    static void addBadges(Element place, JsonValue player) {
        if (player.flag("admin")) {
            SmallWidgets.badge(place, "info", "Admin");
        }
        if (player.flag("guest")) {
            SmallWidgets.badge(place, "", "Guest");
        }
        if (player.raw("banned") != null) {
            SmallWidgets.badge(place, "bad", "Banned");
        }
    }

    private void open(PageContext visit) {
        if (!visit.argument().isEmpty()) {
            PlayerPage.open(visit);
            return;
        }
        Element page = visit.show("players-page");
        Element rows = page.find("tbody");
        Element field = page.find("input");
        Pager pager = new Pager(
                visit.api(), rows, page.find(".empty"), page.find(".more"), player -> addRow(visit, rows, player));
        Runnable find = () -> pager.show("players?q=" + visit.desk().encode(search));
        field.setValue(search);
        field.on("input", () -> {
            String typed = field.value().trim();
            search = typed;
            visit.after(TYPING_PAUSE, () -> {
                if (typed.equals(search)) {
                    find.run();
                }
            });
        });
        page.find("form").onSubmit(find);
        find.run();
    }

    private static void addRow(PageContext visit, Element rows, JsonValue player) {
        Element row = visit.build("player-row");
        row.find("a").setAttribute("href", AdminLinks.player(player.text("id")));
        row.find("bdi").setText(player.text("name"));
        addBadges(row.find(".row"), player);
        row.find(".joined").setText(visit.platform().page().localTime(player.text("createdAt")));
        BoosterFields.addAmount(visit.theme(), row.find(".number"), "coins", NumberFormat.whole(player.whole("coins")));
        rows.append(row);
    }
}
