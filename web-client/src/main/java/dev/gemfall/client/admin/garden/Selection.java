package dev.gemfall.client.admin.garden;

import dev.gemfall.client.admin.form.StoredGarden;
import dev.gemfall.rules.tree.Numbers;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The area and the task of it whose fields show, by their places from 0. */
record Selection(int area, int task) {
    static final String AREAS = "areas";

    private static final Pattern PATH = Pattern.compile("areas\\[(\\d+)\\](?:\\.tasks\\[(\\d+)\\])?.*");

    /** One that shows the field of a fault. */
    Selection showing(String path) {
        Matcher places = PATH.matcher(path);
        if (!places.matches()) {
            return this;
        }
        String taskPlace = places.group(2);
        return new Selection(Numbers.parse(places.group(1)), taskPlace == null ? 0 : Numbers.parse(taskPlace));
    }

    /** The nearest that a garden has. */
    Selection within(StoredGarden garden) {
        int nearest = Math.min(area, garden.areas().size() - 1);
        return new Selection(
                nearest, Math.min(task, garden.areas().get(nearest).tasks().size() - 1));
    }

    Selection withTask(int other) {
        return new Selection(area, other);
    }

    String areaPath() {
        return AREAS + "[" + area + "]";
    }

    String tasksPath() {
        return areaPath() + ".tasks";
    }

    String taskPath() {
        return tasksPath() + "[" + task + "]";
    }
}
