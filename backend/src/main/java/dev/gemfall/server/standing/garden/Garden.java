package dev.gemfall.server.standing.garden;

import dev.gemfall.server.core.language.ContentName;
import dev.gemfall.server.economy.wallet.Contents;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A player's garden as the API shows it. */
record Garden(
        @Schema(description = "Those not yet spent", example = "2")
        int stars,

        @Schema(
                description =
                        "The first unfinished area, whose tasks can be built in any order; null once all are finished",
                example = "garden")
        @Nullable
        String area,

        List<GardenArea> areas,
        List<GardenTask> tasks,

        @Schema(description = "Null until every area is finished") @Nullable
        StarChest starChest,

        @Schema(
                description = "What the chests that this request opened have given; null if it opened none",
                example = "{\"coins\": 300}")
        @Nullable
        Contents opened) {

    record GardenArea(
            @Schema(example = "garden") String id,
            @Schema(example = "Garden") ContentName name,

            @Schema(description = "What finishing it gives", example = "{\"coins\": 300}")
            Contents chest,

            @Schema(example = "false") boolean finished) {}

    record GardenTask(
            @Schema(example = "garden-flowerbed") String id,
            @Schema(example = "garden") String area,
            @Schema(example = "Plant the flowerbed") ContentName name,
            @Schema(description = "In stars", example = "1") int cost,
            @Schema(example = "false") boolean built,

            @Schema(description = "How many there are to choose from", example = "3")
            int looks,

            @Schema(description = "From 1; null until it is built", example = "1") @Nullable
            Integer look,

            GardenPlan.Place place,

            @Schema(description = "Whether it lies on the ground, under the other pieces", example = "false")
            boolean flat) {}

    record StarChest(
            @Schema(description = "Build it like a task to open it", example = "chest-1")
            String id,

            @Schema(description = "In stars", example = "10")
            int cost,

            Contents contents) {}

    static Garden of(PlayerGarden garden, List<Contents> opened) {
        GardenPlan plan = garden.plan();
        String area = garden.currentArea().map(GardenPlan.Area::id).orElse(null);
        return new Garden(
                garden.spareStars(),
                area,
                plan.areas().stream()
                        .map(each -> new GardenArea(each.id(), each.name(), each.chest(), garden.hasFinished(each)))
                        .toList(),
                plan.tasks().map(task -> show(task, garden)).toList(),
                area == null
                        ? new StarChest(
                                garden.nextStarChest(),
                                plan.starChest().cost(),
                                plan.starChest().contents())
                        : null,
                opened.stream().reduce(Contents::plus).orElse(null));
    }

    private static GardenTask show(GardenPlan.Task task, PlayerGarden garden) {
        return new GardenTask(
                task.id(),
                task.area(),
                task.name(),
                task.cost(),
                garden.has(task),
                task.looks(),
                garden.lookOf(task),
                task.place(),
                task.flat());
    }
}
