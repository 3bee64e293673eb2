package dev.gemfall.client.admin.player;

import dev.gemfall.client.admin.form.AdminLinks;
import dev.gemfall.client.admin.form.ContentsWidgets;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.admin.shell.Pager;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.model.AdminPlayer;
import dev.gemfall.client.shared.api.model.PageAdminPlayer;
import dev.gemfall.client.shared.api.model.PlayerDetail;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.LinkSharing;
import dev.gemfall.client.shared.skin.Theme;
import org.jspecify.annotations.Nullable;

/** {@code #/players} searches, and {@code #/players/id} is one player. */
public final class PlayersPage {
    private static final double TYPING_PAUSE = 0.25;

    private final LinkSharing clipboard;

    /** Outlasts the page, so that the way back from a player leads to the same results. */
    private String search = "";

    public PlayersPage(LinkSharing clipboard) {
        this.clipboard = clipboard;
    }

    static void addBadges(Element place, @Nullable String role, boolean guest, boolean banned) {
        if (role != null) {
            SmallWidgets.badge(place, "info role-badge", role);
        }
        if (guest) {
            SmallWidgets.badge(place, "", "Guest");
        }
        if (banned) {
            SmallWidgets.badge(place, "bad", "Banned");
        }
    }

    public void open(PageContext context) {
        if (!context.argument().isEmpty()) {
            ApiRequest<PlayerDetail> route = AdminRoutes.showPlayer(AdminApi.encode(context.argument()));
            context.loadTemplates(
                    ModerationDialogs.TEMPLATES,
                    () -> context.api().request(route).send(player -> new PlayerPage(context, clipboard, player)));
            return;
        }
        Element page = context.show("players-page");
        new OwedOrders(context.api(), context.theme()).show(page.find(".owed-orders"));

        Element field = page.find("input");
        Pager<AdminPlayer> pager = new Pager<>(
                context.api(), page.find(".found"), (rows, player) -> addRow(context.theme(), rows, player));
        Runnable find = () -> pager.show(
                AdminRoutes.searchPlayers(AdminApi.encode(search), null, null).paged(PageAdminPlayer::items));
        field.setValue(search);
        field.on("input", () -> {
            String typed = field.value().trim();
            search = typed;
            context.api().after(TYPING_PAUSE, () -> {
                if (typed.equals(search)) {
                    find.run();
                }
            });
        });
        page.find("form").onSubmit(find);
        find.run();
    }

    private static void addRow(Theme theme, Element rows, AdminPlayer player) {
        Element row = theme.build("player-row");
        row.find("a").setAttribute("href", AdminLinks.player(player.id()));
        row.find("bdi").setText(player.name());
        addBadges(row.find(".row"), player.role(), player.guest(), player.banned() != null);
        row.find(".joined").setText(theme.page().localTime(player.createdAt()));
        ContentsWidgets.addAmount(theme, row.find(".number"), "coins", NumberFormat.whole(player.coins()));
        rows.append(row);
    }
}
