package dev.gemfall.client.admin.calendar;

import dev.gemfall.client.admin.form.ContentsFields;
import dev.gemfall.client.admin.form.JsonDraft;
import dev.gemfall.client.admin.form.JsonForm;
import dev.gemfall.client.admin.form.TimeWindow;
import dev.gemfall.client.admin.form.UtcTime;
import dev.gemfall.client.admin.form.WindowFields;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.shared.api.ApiClient;
import dev.gemfall.client.shared.api.routes.AdminRoutes;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.rules.tree.Fault;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/** Writes a gift or news to all players, and asks before it sends it. */
final class GiftDialog {
    private final CalendarContext calendar;
    private final ModalDialog dialog;
    private final JsonForm form;
    private final WindowFields window;
    /** The same for each try from this dialog, so that players get one gift however many answers are lost. */
    private final String idempotencyKey = ApiClient.newKey();

    private GiftDialog(CalendarContext calendar, ContentsFields contents, JsonDraft gift) {
        this.calendar = calendar;
        dialog = calendar.dialogs().create("Send a gift or news").wide().submit("Send…", "primary", this::ask);
        Element root = dialog.addContent("gift-form");
        window = new WindowFields(calendar.theme(), root.find(".window")).keepOnlyEnds();
        form = new JsonForm(root, root.find(".problems"), this::update);
        contents.add(root.find(".contents"), form, "contents");
        form.show(gift);
    }

    static void open(CalendarContext calendar, LocalDate day) {
        UtcTime start = UtcTime.startOf(day);
        JsonDraft gift =
                new JsonDraft(Map.of()).with("from", calendar.clock().now().isBefore(start) ? start.instant() : null);
        calendar.loadContentsFields(contents -> new GiftDialog(calendar, contents, gift).dialog.open());
    }

    private void update() {
        window.update(form.draft());
        form.showFaultsSoFar();
    }

    private void ask() {
        JsonValue gift = new JsonValue(form.draft().tree());
        UtcTime from = TimeWindow.of(gift).from();
        UtcTime until = TimeWindow.of(gift).until();
        if (until != null && !(calendar.clock().now().isBefore(until) && (from == null || from.isBefore(until)))) {
            form.refuse(List.of(new Fault("until", "Must be after the gift is sent.")));
            return;
        }
        boolean later = from != null && calendar.clock().now().isBefore(from);
        String when = later ? "on " + UtcTime.describe(gift.text("from")) : "at once";
        ModalDialog question = calendar.ask(
                "Send this to all players?",
                "It goes to every player's inbox " + when
                        + ". It cannot be edited, and what has been claimed cannot be taken back.");
        SentGiftDialog.addMessage(calendar.theme(), question, gift.text("text"), gift.child("contents"));
        question.choice("Send to all players", "danger", () -> send(when)).open();
    }

    private void send(String when) {
        dialog.sending(calendar.api().request(AdminRoutes.sendGift(form.draft().tree())))
                .header("Idempotency-Key", idempotencyKey)
                .orElse(form::refuse)
                .send(sent -> {
                    dialog.close();
                    calendar.changed().accept("It goes to all players " + when + ".");
                });
    }
}
