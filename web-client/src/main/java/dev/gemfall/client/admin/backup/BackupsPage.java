package dev.gemfall.client.admin.backup;

import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.ListPage;
import dev.gemfall.client.shared.api.model.Backup;
import dev.gemfall.client.shared.api.model.PageBackup;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import java.util.List;

/** How old the latest backup is, which others there are, and a button that makes one. */
public final class BackupsPage {

    private static final int MINUTE = 60;
    private static final int HOUR = 60 * MINUTE;
    private static final int DAY = 24 * HOUR;

    private final PageContext context;
    private final Element page;

    private BackupsPage(PageContext context) {
        this.context = context;
        page = context.show("backups-page");
        page.find(".back-up").on("click", this::backUp);
    }

    public static void open(PageContext context) {
        context.api().fetchAll(list(), backups -> new BackupsPage(context).show(backups));
    }

    private static ApiRequest<ListPage<Backup>> list() {
        return AdminRoutes.listBackups().paged(PageBackup::items);
    }

    static String age(int seconds) {
        if (seconds < MINUTE) {
            return "less than a minute";
        }
        if (seconds < HOUR) {
            return NumberFormat.count(seconds / MINUTE, "minute");
        }
        return seconds < 2 * DAY
                ? NumberFormat.count(seconds / HOUR, "hour")
                : NumberFormat.count(seconds / DAY, "day");
    }

    private void backUp() {
        context.api()
                .request(AdminRoutes.makeBackup())
                .from(page.find(".back-up"))
                .send(made -> {
                    context.toasts().showSuccess("The backup is made.");
                    context.api().fetchAll(list(), this::show);
                });
    }

    private void show(List<Backup> newestFirst) {
        String latest = newestFirst.isEmpty()
                ? "There is no backup yet."
                : "The latest backup is " + age(newestFirst.get(0).ageSeconds()) + " old.";
        page.find(".latest").setText(latest);
        page.find(".empty").setHidden(!newestFirst.isEmpty());
        page.find("tbody").setText("");
        newestFirst.forEach(backup -> page.find("tbody").append(row(backup)));
    }

    private Element row(Backup backup) {
        Element row = context.build("backup-row");
        row.find(".when").setText(context.theme().page().localTime(backup.createdAt()));
        row.find(".kind").setText(occasion(backup.kind()));
        row.find("code").setText(backup.name());
        row.find(".number").setText(NumberFormat.decimal(backup.bytes() / 1e6) + " MB");
        return row;
    }

    private static String occasion(String kind) {
        return switch (kind) {
            case "daily" -> "Daily";
            case "upgrade" -> "Before an upgrade";
            default -> "By an admin";
        };
    }
}
