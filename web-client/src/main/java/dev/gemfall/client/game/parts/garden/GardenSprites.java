package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.shared.api.model.GardenArea;
import dev.gemfall.client.shared.api.model.GardenTask;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.client.shared.util.Lists;
import java.util.ArrayList;
import java.util.List;

/** The pictures of areas and tasks, with stand-ins for those that the skin lacks. */
record GardenSprites(Skin skin) {
    private static final String FIRST_AREA = "area-garden";

    static String nameOf(GardenTask task, int look) {
        return "task-" + task.id() + (look == 1 ? "" : "-" + look);
    }

    String lovely(GardenArea area) {
        return either("area-" + area.id(), FIRST_AREA);
    }

    String bare(GardenArea area) {
        return either(lovely(area) + "-bare", lovely(area));
    }

    String built(GardenTask task, int look) {
        return either(nameOf(task, look), nameOf(task, 1));
    }

    List<String> allLooks(GardenTask task) {
        List<String> looks = new ArrayList<>();
        for (int look = 1; look <= task.looks(); look++) {
            looks.add(built(task, look));
        }
        return looks;
    }

    /** What stands in a task's place now. It is empty for an unbuilt task that has no ruin. */
    String standing(GardenTask task) {
        return task.built() ? built(task, GardenProgress.lookOf(task)) : either(nameOf(task, 1) + "-before", "");
    }

    /** All that an area shows now. */
    List<String> of(GardenProgress progress, GardenArea area) {
        List<String> sprites = Lists.map(progress.tasksOf(area), this::standing);
        sprites.removeIf(String::isEmpty);
        sprites.add(lovely(area));
        if (!area.finished()) {
            sprites.add(bare(area));
        }
        return sprites;
    }

    private String either(String wanted, String fallback) {
        return skin.hasSprite(wanted) ? wanted : fallback;
    }
}
