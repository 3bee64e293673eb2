package dev.gemfall.client.admin.garden;

import dev.gemfall.client.admin.form.AssetPictures;
import dev.gemfall.client.admin.form.StoredGarden;
import dev.gemfall.client.admin.shell.AdminApi;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.skin.Theme;
import java.util.List;

/** The selected area's tasks, with the fields of the selected task under its row. */
final class TaskPanel {
    private static final int MOST_TASKS = 20;

    private final AdminApi api;
    private final Theme theme;
    private final ArtSlots slots;
    private final Element root;
    private final GardenEditor editor;

    TaskPanel(AdminApi api, Theme theme, ArtSlots slots, Element root, GardenEditor editor) {
        this.api = api;
        this.theme = theme;
        this.slots = slots;
        this.root = root;
        this.editor = editor;
        root.find(".add-task").on("click", () -> {
            editor.addTask();
            fields().focusName();
        });
    }

    void layOut() {
        List<StoredGarden.Task> tasks = editor.area().tasks();
        root.find(".task-list").setText("");
        for (int task = 0; task < tasks.size(); task++) {
            addRow(task, tasks.get(task));
        }
        root.find(".add-task").setDisabled(tasks.size() >= MOST_TASKS);
        EntryFields fields = EntryFields.build(
                api, theme, editor.form(), "task", editor.selection().taskPath());
        root.find("li:has([aria-expanded=true])").append(fields.root());
        fields.offerMoves(editor.selection().task(), tasks.size(), this::move, this::remove);
    }

    /** Shows what follows from the values of the fields. */
    void update() {
        List<StoredGarden.Task> tasks = editor.area().tasks();
        List<Element> buttons = root.findAll(".task-button");
        for (int task = 0; task < tasks.size(); task++) {
            StoredGarden.Task shown = tasks.get(task);
            new EntrySummary(shown.name(), shown.cost(), slots.countMissing(shown)).showIn(buttons.get(task));
        }
        Rectangle corners = StageGeometry.cornersFor(editor.task().place());
        setBounds("x", corners.x(), corners.width());
        setBounds("y", corners.y(), corners.height());
        slots.show(root.find(".art-slots"), editor.task());
    }

    private void addRow(int place, StoredGarden.Task task) {
        Element button =
                root.find(".task-list").append(theme.build("garden-task-row")).find("button");
        AssetPictures.show(theme, button.find(".thumbnail"), task.picture(1));
        button.setFlag("aria-expanded", place == editor.selection().task());
        button.on("click", () -> {
            editor.selectTask(place);
            focusSelected();
        });
    }

    private void setBounds(String key, double least, double range) {
        Element input = root.find("[data-key$='.place." + key + "'] input");
        input.setAttribute("min", NumberFormat.plain(least));
        input.setAttribute("max", NumberFormat.plain(least + range));
    }

    private void move(int step) {
        editor.moveTask(step);
        fields().focusMove(step);
    }

    private void remove() {
        editor.removeTask();
        focusSelected();
    }

    private void focusSelected() {
        root.find("[aria-expanded=true]").scrollIntoView();
        root.find("[aria-expanded=true]").focus();
    }

    private EntryFields fields() {
        return new EntryFields(root.find(".task-fields"));
    }
}
