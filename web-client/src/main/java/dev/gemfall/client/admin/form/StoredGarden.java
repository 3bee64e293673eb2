package dev.gemfall.client.admin.form;

import dev.gemfall.client.shared.platform.JsonValue;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.util.Lists;
import java.util.ArrayList;
import java.util.List;

/** The setting {@code garden}, with the names of its pictures and sounds. docs/admins/garden.md describes both. */
public record StoredGarden(List<Area> areas) {
    private static final int MOST_LOOKS = 3;

    /** A draft may have any fault. What it lacks reads as empty. */
    public static StoredGarden read(JsonValue document) {
        return new StoredGarden(document.list("areas", Area::read));
    }

    public List<Task> tasks() {
        return areas.stream().flatMap(area -> area.tasks().stream()).toList();
    }

    public boolean hasArea(String id) {
        return Lists.any(areas, area -> area.id().equals(id));
    }

    public boolean hasTask(String id) {
        return Lists.any(tasks(), task -> task.id().equals(id));
    }

    /** In stars. */
    public int cost() {
        return areas.stream().mapToInt(Area::cost).sum();
    }

    public record Area(String id, String name, List<Task> tasks) {
        private static Area read(JsonValue area) {
            return new Area(area.text("id"), area.text("name"), area.list("tasks", Task::read));
        }

        public int cost() {
            return tasks.stream().mapToInt(Task::cost).sum();
        }

        public String backdrop() {
            return "area-" + id;
        }

        public String bareBackdrop() {
            return backdrop() + "-bare";
        }

        /** Without those of its tasks. */
        public List<String> pictures() {
            return List.of(bareBackdrop(), backdrop());
        }
    }

    /** Its {@code place} is in the stage's units. */
    public record Task(String id, String name, int cost, int looks, Rectangle place, boolean flat) {
        private static Task read(JsonValue task) {
            JsonValue place = task.child("place");
            return new Task(
                    task.text("id"),
                    task.text("name"),
                    task.whole("cost"),
                    Math.max(1, Math.min(MOST_LOOKS, task.whole("looks"))),
                    new Rectangle(place.whole("x"), place.whole("y"), place.whole("width"), place.whole("height")),
                    task.flag("flat"));
        }

        /** Looks count from 1. */
        public String picture(int look) {
            return "task-" + id + (look == 1 ? "" : "-" + look);
        }

        public String ruin() {
            return picture(1) + "-before";
        }

        public List<String> pictures() {
            List<String> pictures = new ArrayList<>(List.of(ruin()));
            for (int look = 1; look <= looks; look++) {
                pictures.add(picture(look));
            }
            return pictures;
        }

        /** In a skin, where a sound may have the name of a picture. */
        public String skinSound() {
            return picture(1);
        }

        /** Among the assets, where it may not. It plays in place of the skin's. */
        public String uploadedSound() {
            return "sound-" + skinSound();
        }
    }
}
