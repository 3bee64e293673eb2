package dev.gemfall.client.admin.calendar;

import dev.gemfall.client.admin.form.TimeWindow;
import dev.gemfall.client.admin.shell.AdminRequest;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.admin.shell.SmallWidgets;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;

/** What the dialog of a stored event offers besides saving: a preview, an early end and deletion. */
record EventActions(CalendarContext calendar, ModalDialog dialog, String id, JsonValue event, String version) {
    void addTo(Element form) {
        TimeWindow.Phase phase = TimeWindow.of(event).phase(calendar.clock().now());
        boolean begun = phase == TimeWindow.Phase.RUNNING || phase == TimeWindow.Phase.BETWEEN_ROUNDS;
        form.find(".has-begun").setHidden(!begun || kind() == CalendarKind.SALE);
        PreviewDialog.addLinkToStart(calendar, dialog.sideActions(), event);
        if (begun) {
            SmallWidgets.button(dialog.sideActions(), "quiet danger end", "End now", this::end);
        }
        SmallWidgets.button(dialog.sideActions(), "quiet danger delete", "Delete", () -> delete(phase));
    }

    private void end() {
        String effect = switch (kind()) {
            case QUEST -> "Nothing counts towards it any more. Players keep the prizes that they have earned.";
            case CUP -> "It pays its prizes by the places as they stand.";
            default -> "The usual prices are back at once. Players keep what they have bought.";
        };
        String repeats = event.text("repeat").isEmpty() ? "" : " It will not repeat.";
        calendar.ask("End " + name() + " now?", effect + repeats)
                .openToSend("End it", "danger", () -> request(AdminRoutes.endEvent(id)), ended -> done(" has ended."));
    }

    private void delete(TimeWindow.Phase phase) {
        String kept = switch (kind()) {
            case QUEST -> "Players keep the prizes that they have earned.";
            case CUP -> "Players keep their prizes, and a round that has begun still pays by its places.";
            default -> "Players keep what they have bought.";
        };
        String effect = phase == TimeWindow.Phase.TO_COME
                ? "It has not begun, so no player has seen it."
                : "It leaves the calendar and the game at once. " + kept;
        calendar.ask("Delete " + name() + "?", effect)
                .openToSend(
                        "Delete", "danger", () -> request(AdminRoutes.removeEvent(id)), gone -> done(" is deleted."));
    }

    private <T> AdminRequest<T> request(ApiRequest<T> route) {
        return calendar.api().request(route).ifMatch(version);
    }

    private void done(String outcome) {
        dialog.close();
        calendar.changed().accept(name() + outcome);
    }

    private CalendarKind kind() {
        return CalendarKind.named(event.text("kind"));
    }

    private String name() {
        return event.text("name");
    }
}
