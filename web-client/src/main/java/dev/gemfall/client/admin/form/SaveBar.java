package dev.gemfall.client.admin.form;

import dev.gemfall.client.admin.shell.PageContext;
import dev.gemfall.client.shared.platform.Element;
import java.util.Map;

/** The foot of a page that is one form: it says whether there are edits, and keeps the admin from losing them. */
public final class SaveBar {
    private final Element bar;
    private final JsonForm form;
    private JsonDraft saved = new JsonDraft(Map.of());

    /** {@code page} is a {@code form} with a {@code .save-bar}, which holds a {@code .state} and a {@code .save}. */
    public SaveBar(PageContext context, Element page, JsonForm form, Runnable save) {
        this.form = form;
        bar = page.find(".save-bar");
        page.onSubmit(save);
        context.warnBeforeLeaving(this::hasEdits);
        context.onSave(() -> button().click());
    }

    public Element button() {
        return bar.find(".save");
    }

    public JsonDraft saved() {
        return saved;
    }

    /** What the server has now. */
    public void setSaved(JsonDraft stored) {
        saved = stored;
        update();
    }

    public void update() {
        bar.setClass("edited", hasEdits());
        bar.find(".state").setText(hasEdits() ? "You have unsaved changes." : "No unsaved changes.");
    }

    private boolean hasEdits() {
        return !form.draft().equals(saved);
    }
}
