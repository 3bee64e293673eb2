package dev.gemfall.client.admin.backup;

import dev.gemfall.client.admin.shell.NavigationEntry;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.List;

/** How old the latest backup is, which others there are, and a button that makes one. */
public final class BackupsPage {
    private static final String ROUTE = "backups";
    private static final int MINUTE = 60;
    private static final int HOUR = 60 * MINUTE;
    private static final int DAY = 24 * HOUR;

    private final PageContext visit;
    private final Element page;

    private BackupsPage(PageContext visit) {
        this.visit = visit;
        page = visit.show("backups-page");
        page.find(".back-up").on("click", this::backUp);
    }

    public static NavigationEntry section() {
        return new NavigationEntry(
                ROUTE,
                "Backups",
                "key",
                "pages/backups.html",
                visit -> visit.api().all(ROUTE, backups -> new BackupsPage(visit).show(backups)));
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
        visit.api().post(ROUTE).from(page.find(".back-up")).send(made -> {
            visit.notices().say("The backup is made.");
            visit.api().all(ROUTE, this::show);
        });
    }

    private void show(List<JsonValue> newestFirst) {
        page.find(".latest")
                .setText(
                        newestFirst.isEmpty()
                                ? "There is no backup yet."
                                : "The latest backup is "
                                        + age(newestFirst.get(0).whole("ageSeconds")) + " old.");
        page.find(".empty").setHidden(!newestFirst.isEmpty());
        page.find("tbody").setText("");
        newestFirst.forEach(backup -> page.find("tbody").append(row(backup)));
    }

    private Element row(JsonValue backup) {
        Element row = visit.build("backup-row");
        row.find(".when").setText(visit.platform().page().localTime(backup.text("createdAt")));
        row.find(".kind").setText(occasion(backup.text("kind")));
        row.find("code").setText(backup.text("name"));
        row.find(".number").setText(NumberFormat.decimal(backup.number("bytes") / 1_000_000) + " MB");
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
