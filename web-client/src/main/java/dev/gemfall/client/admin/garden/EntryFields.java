package dev.gemfall.client.admin.garden;

import dev.gemfall.client.admin.form.JsonForm;
import dev.gemfall.client.admin.form.NameTranslations;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.skin.Theme;
import java.util.List;
import java.util.function.IntConsumer;

/** What the fields of an area and those of a task have in common, as entries of a list. */
record EntryFields(Element root) {
    /** {@code kind} is {@code area} or {@code task}. Its template's keys are those within the entry. */
    static EntryFields build(AdminApi api, Theme theme, JsonForm form, String kind, String path) {
        Element root = theme.build("garden-" + kind);
        Element moves = theme.build("garden-moves");
        moves.findAll("button")
                .forEach(button -> button.setAttribute("aria-label", button.attribute("title") + ": this " + kind));
        moves.moveBefore(root.find(".moves"));
        root.find(".moves").remove();
        root.findAll("[data-key]")
                .forEach(field -> field.setAttribute("data-key", path + "." + field.attribute("data-key")));
        NameTranslations.addTo(api, theme, root, form, path + ".");
        return new EntryFields(root);
    }

    /** {@code move} gets -1 or 1. A list keeps at least one entry. */
    void offerMoves(int place, int count, IntConsumer move, Runnable remove) {
        offer(".earlier", place > 0, () -> move.accept(-1));
        offer(".later", place < count - 1, () -> move.accept(1));
        offer(".remove", count > 1, remove);
    }

    /** After a move, so that the same key moves the entry on for as long as it can go. */
    void focusMove(int step) {
        List<Element> same = root.findAll((step < 0 ? ".earlier" : ".later") + ":enabled");
        Element button = same.isEmpty() ? root.find(step < 0 ? ".later" : ".earlier") : same.get(0);
        button.scrollIntoView();
        button.focus();
    }

    void focusName() {
        root.find("input").scrollIntoView();
        root.find("input").focus();
    }

    private void offer(String button, boolean possible, Runnable action) {
        root.find(button).setDisabled(!possible);
        root.find(button).on("click", action);
    }
}
