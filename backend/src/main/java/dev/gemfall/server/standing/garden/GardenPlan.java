package dev.gemfall.server.standing.garden;

import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.core.setting.Setting;
import dev.gemfall.server.economy.wallet.Contents;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The setting {@code garden}: all that there is to build. docs/admins/garden.md describes every key. */
public record GardenPlan(List<Area> areas, StarChest starChest) {
    public static final Setting<GardenPlan> SETTING = new Setting<>("garden", "garden.json", GardenPlanReader::read);

    /** No task's id begins like this. */
    static final String STAR_CHEST_PREFIX = "chest-";

    public record Area(String id, ContentName name, Contents chest, List<Task> tasks) {}

    public record Task(String id, String area, ContentName name, int cost, int looks, Place place, boolean flat) {}

    @Schema(name = "TaskPlace", description = "On a stage of 600 by 1000, from its top left corner")
    public record Place(
            @Schema(example = "40") int x,
            @Schema(example = "680") int y,
            @Schema(example = "300") int width,
            @Schema(example = "200") int height) {}

    /** What stars buy once every area is finished, as often as they last. */
    public record StarChest(int cost, Contents contents) {}

    Stream<Task> tasks() {
        return areas.stream().flatMap(area -> area.tasks().stream());
    }

    Stream<ContentName> names() {
        return areas.stream()
                .flatMap(area -> Stream.concat(
                        Stream.of(area.name()), area.tasks().stream().map(Task::name)));
    }

    Optional<Task> task(String id) {
        return tasks().filter(task -> task.id().equals(id)).findFirst();
    }
}
