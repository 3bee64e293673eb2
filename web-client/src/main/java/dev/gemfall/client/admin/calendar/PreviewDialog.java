package dev.gemfall.client.admin.calendar;

import dev.gemfall.client.admin.form.AdminLinks;
import dev.gemfall.client.admin.form.TimeWindow;
import dev.gemfall.client.admin.form.UtcTime;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.tree.Numbers;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Leads to the players' client, as it is at a chosen time for a player at a chosen level. */
final class PreviewDialog {
    private PreviewDialog() {}

    /** It suggests the start of a day, or now if that has passed. */
    static void open(CalendarContext calendar, LocalDate day) {
        ModalDialog dialog = calendar.dialogs().create("Preview as a player");
        Element form = dialog.addContent("preview-form");
        Element time = form.find("[name=at]");
        Element level = form.find("[name=level]");
        Element link = dialog.link("Open the preview", "primary");
        Runnable update = () ->
                link.setAttribute("href", address(calendar, UtcTime.parse(time.value()), Numbers.parse(level.value())));
        UtcTime now = calendar.clock().now();
        time.setValue((now.isBefore(UtcTime.startOf(day)) ? UtcTime.startOf(day) : now).fieldValue());
        form.on("input", update);
        update.run();
        dialog.cancel("Close", () -> {}).open();
    }

    /** For a stored event or offer: at its start, or now if it is running, and at the first level that has it. */
    static void addLinkToStart(CalendarContext calendar, Element parent, JsonValue document) {
        TimeWindow window = TimeWindow.of(document);
        boolean running = window.phase(calendar.clock().now()) == TimeWindow.Phase.RUNNING;
        String address = address(calendar, running ? null : window.from(), Math.max(1, document.whole("fromLevel")));
        Element link = AdminLinks.add(parent, "Preview", address);
        link.setAttribute("class", "button preview-link");
        link.setAttribute("target", "_blank");
        link.setAttribute("title", "As a player sees the saved version " + (running ? "now" : "when it starts"));
    }

    /** With no time it is now, and with no level one past every event's first. */
    private static String address(CalendarContext calendar, @Nullable UtcTime time, int level) {
        // The address has no seconds, and a minute too early would miss the start.
        String minute =
                (time == null ? calendar.clock().now() : time).plusSeconds(59).fieldValue();
        return "./#/preview/" + minute.replace('T', '-').replace(':', '-') + (level < 1 ? "" : "-" + level);
    }
}
