package dev.gemfall.client.admin.page.player;

import dev.gemfall.client.admin.Figures;
import dev.gemfall.client.admin.Pager;
import dev.gemfall.client.admin.Parts;
import dev.gemfall.client.admin.Section;
import dev.gemfall.client.admin.Visit;
import dev.gemfall.client.admin.page.Boosters;
import dev.gemfall.client.admin.page.Links;
import dev.gemfall.client.platform.Doc;
import dev.gemfall.client.platform.Element;

/** {@code #/players} searches, and {@code #/players/id} is one player. */
public final class PlayersPage {
    private static final double TYPING_PAUSE = 0.25;

    /** Outlasts a visit, so that the way back from a player leads to the same results. */
    private String search = "";

    private PlayersPage() {}

    public static Section section() {
        return new Section("players", "Players", "avatar", "pages/players.html", new PlayersPage()::open);
    }

    static void addBadges(Element place, Doc player) {
        if (player.flag("admin")) {
            Parts.badge(place, "info", "Admin");
        }
        if (player.flag("guest")) {
            Parts.badge(place, "", "Guest");
        }
        if (player.raw("banned") != null) {
            Parts.badge(place, "bad", "Banned");
        }
    }

    private void open(Visit visit) {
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

    private static void addRow(Visit visit, Element rows, Doc player) {
        Element row = visit.build("player-row");
        row.find("a").setAttribute("href", Links.player(player.text("id")));
        row.find("bdi").setText(player.text("name"));
        addBadges(row.find(".row"), player);
        row.find(".joined").setText(visit.platform().page().localTime(player.text("createdAt")));
        Boosters.addAmount(visit.theme(), row.find(".number"), "coins", Figures.whole(player.whole("coins")));
        rows.append(row);
    }
}
