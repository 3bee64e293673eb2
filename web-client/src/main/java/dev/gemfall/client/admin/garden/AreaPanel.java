package dev.gemfall.client.admin.garden;

import dev.gemfall.client.admin.form.ContentsFields;
import dev.gemfall.client.admin.form.StoredGarden;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.shared.platform.Element;
import java.util.List;

/** A button for each area, and the fields of the selected one. */
final class AreaPanel {
    private static final int MOST_AREAS = 50;

    private final AdminApi api;
    private final ContentsFields contents;
    private final ArtSlots slots;
    private final Element page;
    private final GardenEditor editor;

    AreaPanel(AdminApi api, ContentsFields contents, ArtSlots slots, Element page, GardenEditor editor) {
        this.api = api;
        this.contents = contents;
        this.slots = slots;
        this.page = page;
        this.editor = editor;
        page.find(".add-area").on("click", () -> {
            editor.addArea();
            fields().focusName();
        });
    }

    void layOut() {
        int count = editor.garden().areas().size();
        page.find(".area-list").setText("");
        for (int area = 0; area < count; area++) {
            addButton(area);
        }
        page.find(".add-area").setDisabled(count >= MOST_AREAS);
        String path = editor.selection().areaPath();
        EntryFields fields = EntryFields.build(api, contents.theme(), editor.form(), "area", path);
        page.find(".area").setContent(fields.root());
        contents.add(fields.root().find(".contents"), editor.form(), path + ".chest.contents");
        fields.offerMoves(editor.selection().area(), count, this::move, this::remove);
    }

    /** Shows what follows from the values of the fields. */
    void update() {
        List<StoredGarden.Area> areas = editor.garden().areas();
        List<Element> buttons = page.findAll(".area-list button");
        for (int area = 0; area < areas.size(); area++) {
            StoredGarden.Area shown = areas.get(area);
            new EntrySummary(shown.name(), shown.cost(), slots.countMissing(shown)).showIn(buttons.get(area));
        }
        slots.show(page.find(".area .art-slots"), editor.area());
    }

    private void addButton(int area) {
        Element button = page.find(".area-list").append(contents.theme().build("garden-area-button"));
        button.setFlag("aria-pressed", area == editor.selection().area());
        button.on("click", () -> {
            editor.select(new Selection(area, 0));
            focusSelected();
        });
    }

    private void move(int step) {
        editor.moveArea(step);
        fields().focusMove(step);
    }

    private void remove() {
        editor.removeArea();
        focusSelected();
    }

    private void focusSelected() {
        page.find(".area-list [aria-pressed=true]").focus();
    }

    private EntryFields fields() {
        return new EntryFields(page.find(".area"));
    }
}
