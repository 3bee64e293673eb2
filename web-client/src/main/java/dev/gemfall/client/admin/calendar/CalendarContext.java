package dev.gemfall.client.admin.calendar;

import dev.gemfall.client.admin.form.ContentsFields;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.Dialogs;
import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.shared.skin.Theme;
import java.util.function.Consumer;

/**
 * What the calendar's dialogs and lists have in common.
 *
 * @param changed gets a sentence that says what the server has stored, and shows the calendar afresh
 */
record CalendarContext(AdminApi api, Dialogs dialogs, Theme theme, ServerClock clock, Consumer<String> changed) {
    void loadContentsFields(Consumer<ContentsFields> then) {
        ContentsFields.load(api, theme, then);
    }

    /** A dialog that asks before something that cannot be taken back. */
    ModalDialog ask(String title, String effect) {
        return dialogs.create(title).text(effect);
    }
}
