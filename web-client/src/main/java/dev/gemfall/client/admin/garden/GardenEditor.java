package dev.gemfall.client.admin.garden;

import dev.gemfall.client.admin.form.JsonDraft;
import dev.gemfall.client.admin.form.JsonForm;
import dev.gemfall.client.admin.form.NameConversions;
import dev.gemfall.client.admin.form.StoredGarden;
import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Rectangle;
import java.util.List;
import java.util.Map;

/** The draft of the garden, the part of it that is selected, and the edits that are more than typing in a field. */
final class GardenEditor {
    private static final double NEW_COST = 3;
    private static final Map<String, Double> NEW_PLACE =
            Map.of("x", 200.0, "y", 400.0, "width", 200.0, "height", 200.0);
    private static final Map<String, Object> NEW_CHEST = Map.of("contents", Map.of("coins", 300.0));

    private final JsonForm form;
    private final Runnable layOut;
    private Selection selection = new Selection(0, 0);

    /** {@code layOut} makes the fields that the draft and the selection need. */
    GardenEditor(JsonForm form, Runnable layOut) {
        this.form = form;
        this.layOut = layOut;
    }

    JsonForm form() {
        return form;
    }

    Selection selection() {
        return selection;
    }

    StoredGarden garden() {
        return read(form.draft());
    }

    StoredGarden.Area area() {
        return garden().areas().get(selection.area());
    }

    StoredGarden.Task task() {
        return area().tasks().get(selection.task());
    }

    static StoredGarden read(JsonDraft draft) {
        return StoredGarden.read(new JsonValue(draft.tree()));
    }

    void select(Selection other) {
        show(form.draft(), other);
    }

    void selectTask(int task) {
        if (task != selection.task()) {
            select(selection.withTask(task));
        }
    }

    void show(JsonDraft draft, Selection wanted) {
        selection = wanted.within(read(draft));
        form.show(draft);
        layOut.run();
        form.show(draft);
        form.edit(draft);
    }

    void addArea() {
        String id = NameConversions.unused("new-area", garden()::hasArea);
        Object area = Map.of("id", id, "name", "New area", "chest", NEW_CHEST, "tasks", List.of(newTask()));
        show(
                form.draft().adding(Selection.AREAS, area),
                new Selection(garden().areas().size(), 0));
        deriveId(selection.areaPath());
        deriveId(selection.taskPath());
    }

    void addTask() {
        show(
                form.draft().adding(selection.tasksPath(), newTask()),
                selection.withTask(area().tasks().size()));
        deriveId(selection.taskPath());
    }

    void moveArea(int step) {
        int place = selection.area() + step;
        show(form.draft().swapping(Selection.AREAS, selection.area(), place), new Selection(place, selection.task()));
    }

    void moveTask(int step) {
        int place = selection.task() + step;
        show(form.draft().swapping(selection.tasksPath(), selection.task(), place), selection.withTask(place));
    }

    void removeArea() {
        show(form.draft().with(selection.areaPath(), null), selection.withTask(0));
    }

    void removeTask() {
        show(form.draft().with(selection.taskPath(), null), selection);
    }

    /** Puts the selected task's piece as near to a place as its middle stays on the stage. */
    void placePiece(Rectangle wanted) {
        Rectangle corners = StageGeometry.cornersFor(wanted);
        String place = selection.taskPath() + ".place";
        JsonDraft moved = form.draft()
                .with(place + ".x", nearest(wanted.x(), corners.x(), corners.width()))
                .with(place + ".y", nearest(wanted.y(), corners.y(), corners.height()));
        form.show(moved);
        form.edit(moved);
    }

    private static double nearest(double wanted, double least, double range) {
        return Math.max(least, Math.min(least + range, Math.floor(wanted + 0.5)));
    }

    private Object newTask() {
        String id = NameConversions.unused("new-task", garden()::hasTask);
        return Map.of("id", id, "name", "New task", "cost", NEW_COST, "place", NEW_PLACE);
    }

    private void deriveId(String path) {
        form.derive(path + ".id", path + ".name");
    }
}
