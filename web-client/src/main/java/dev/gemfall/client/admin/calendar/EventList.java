package dev.gemfall.client.admin.calendar;

import dev.gemfall.client.admin.form.TimeWindow;
import dev.gemfall.client.admin.form.UtcTime;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.api.model.PageMapStringObject;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.Comparator;

/** Every quest, cup and sale: those that run, then those to come, then those that are over. */
record EventList(CalendarContext calendar, CalendarTable table) {
    void refresh(Runnable then) {
        calendar.api().fetchAll(AdminRoutes.listAllEvents().paged(PageMapStringObject::items), events -> {
            UtcTime now = calendar.clock().now();
            table.clear("Terms", events.size(), "There are no quests, cups or sales. Add one, and it runs by itself.");
            events.stream()
                    .sorted(Comparator.comparing(
                                    (JsonValue event) -> TimeWindow.of(event).phase(now))
                            .thenComparing(event -> distance(event, now)))
                    .forEach(this::addRow);
            then.run();
        });
    }

    private static double distance(JsonValue event, UtcTime now) {
        UtcTime from = TimeWindow.of(event).from();
        return from == null ? 0 : Math.abs(now.secondsUntil(from));
    }

    private void addRow(JsonValue event) {
        CalendarKind kind = CalendarKind.named(event.text("kind"));
        Element row = table.addRow(kind, event.text("id"), event.text("name"), TimeWindow.of(event));
        String terms = switch (kind) {
            case QUEST ->
                QuestCounters.title(calendar.theme(), event.text("counts")) + ": "
                        + String.join(
                                " · ",
                                event.list("milestones", milestone -> NumberFormat.whole(milestone.whole("at"))));
            case CUP -> NumberFormat.count(event.values("prizes").size(), "prize");
            default -> NumberFormat.count(event.child("prices").keys().size(), "item");
        };
        int level = event.whole("fromLevel");
        row.find(".details").setText(level > 1 ? terms + ", from level " + level : terms);
    }
}
