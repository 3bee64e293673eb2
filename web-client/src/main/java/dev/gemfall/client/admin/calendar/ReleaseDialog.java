package dev.gemfall.client.admin.calendar;

import dev.gemfall.client.admin.form.UtcTime;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.AdminRequest;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.api.ListPage;
import dev.gemfall.client.shared.api.model.AdminLevel;
import dev.gemfall.client.shared.api.model.Publication;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.util.Lists;
import dev.gemfall.rules.mode.Mode;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Schedules one of the levels that have never been published. */
final class ReleaseDialog {
    private ReleaseDialog() {}

    static void open(CalendarContext calendar, LocalDate day) {
        fetchDrafts(calendar.api(), Mode.words(), new ArrayList<>(), drafts -> show(calendar, day, drafts));
    }

    /** Of each game, the first page of those that are not scheduled yet. */
    private static void fetchDrafts(
            AdminApi api, List<String> modes, List<AdminLevel> found, Consumer<List<AdminLevel>> then) {
        if (modes.isEmpty()) {
            then.accept(found);
            return;
        }
        api.request(AdminRoutes.searchLevels(modes.get(0), "draft", null, 1, ListPage.LARGEST))
                .send(listing -> {
                    found.addAll(Lists.filter(listing.items(), level -> level.publishAt() == null));
                    fetchDrafts(api, modes.subList(1, modes.size()), found, then);
                });
    }

    private static void show(CalendarContext calendar, LocalDate day, List<AdminLevel> drafts) {
        ModalDialog dialog = calendar.dialogs().create("Release a level");
        Element form = dialog.addContent("release-form");
        form.find(".fields").setHidden(drafts.isEmpty());
        form.find(".callout").setHidden(!drafts.isEmpty());
        if (drafts.isEmpty()) {
            dialog.open();
            return;
        }
        Element select = form.find("select");
        drafts.forEach(
                level -> SmallWidgets.option(select, level.id(), level.name().isEmpty() ? level.id() : level.name()));
        Element time = form.find("input");
        time.setValue(suggestTime(day, calendar.clock().now()).fieldValue());
        time.setAttribute("min", calendar.clock().now().plusSeconds(60).fieldValue());
        Supplier<AdminRequest<AdminLevel>> request = () -> {
            AdminLevel level = Objects.requireNonNull(
                    Lists.first(drafts, draft -> draft.id().equals(select.value())));
            Publication publication = new Publication()
                    .at(Objects.requireNonNull(UtcTime.parse(time.value())).instant());
            return calendar.api()
                    .request(AdminRoutes.publishLevel(level.id(), publication))
                    .ifMatch(level.version());
        };
        dialog.openToSend(
                "Schedule", "primary", request, level -> calendar.changed().accept("The level is scheduled."));
    }

    /** The day's start, or the next full hour if that has passed. */
    private static UtcTime suggestTime(LocalDate day, UtcTime now) {
        UtcTime start = UtcTime.startOf(day);
        return now.isBefore(start) ? start : now.plusSeconds(3600 - now.second() % 3600);
    }
}
