package dev.gemfall.client.admin.form;

import dev.gemfall.client.admin.shell.ModalDialog;
import dev.gemfall.client.shared.platform.Element;
import org.jspecify.annotations.Nullable;

/** The time at which a level or a chapter is to be published, in a dialog whose submit button follows it. */
public final class PublishAtField {
    private final Element input;

    public PublishAtField(ModalDialog dialog) {
        input = dialog.addContent("publish-at").find("input");
        input.on("input", () -> dialog.renameSubmit(label()));
    }

    public void show(@Nullable UtcTime time) {
        input.setValue(time == null ? "" : time.fieldValue());
    }

    /** An instant, or null for at once. */
    public @Nullable String read() {
        UtcTime time = UtcTime.parse(input.value());
        return time == null ? null : time.instant();
    }

    /** For the submit button. */
    public String label() {
        return read() == null ? "Publish" : "Schedule";
    }
}
