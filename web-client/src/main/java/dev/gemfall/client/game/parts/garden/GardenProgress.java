package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.shell.Route;
import dev.gemfall.client.shared.api.model.Garden;
import dev.gemfall.client.shared.api.model.GardenArea;
import dev.gemfall.client.shared.api.model.GardenTask;
import dev.gemfall.client.shared.api.model.StarChest;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.skin.Translations;
import dev.gemfall.client.shared.util.Lists;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What follows from one answer of the server about the player's garden. Its lists are read from the JSON only once.
 *
 * @param home the area that is being built, or the last one once all are finished
 */
record GardenProgress(Garden garden, List<GardenArea> areas, List<GardenTask> tasks, GardenArea home) {
    private static final int MOST_OFFERED = 2;

    /** So many tasks before an area's end, the next area's pictures are fetched. */
    private static final int NEAR_THE_END = 2;

    private static final Rectangle STAR_CHEST_PLACE = new Rectangle(200, 440, 200, 200);

    GardenProgress(Garden garden) {
        this(garden, garden.areas(), garden.tasks(), homeOf(garden));
    }

    int stars() {
        return garden.stars();
    }

    boolean isUntouched() {
        return !Lists.any(tasks, GardenTask::built);
    }

    /** Whether these are all the stars that the player has ever won, as they are after the very first win. */
    boolean hasOnlyWon(int newStars) {
        return isUntouched() && stars() == newStars;
    }

    boolean isHome(GardenArea area) {
        return area.id().equals(home.id());
    }

    /** Whether it must wait for an earlier area. */
    boolean isLocked(GardenArea area) {
        return !area.finished() && !isHome(area);
    }

    /** The area with that id if the player may look at it, and otherwise {@link #home}. */
    GardenArea areaOrHome(String id) {
        GardenArea area = Lists.first(areas, each -> each.id().equals(id));
        return area != null && isVisible(area) ? area : home;
    }

    /** The area that many places later among those that the player may look at; null if there is none. */
    @Nullable
    GardenArea beside(GardenArea area, int places) {
        List<GardenArea> visible = Lists.filter(areas, this::isVisible);
        int index = Lists.map(visible, GardenArea::id).indexOf(area.id()) + places;
        return index >= 0 && index < visible.size() ? visible.get(index) : null;
    }

    /** The area that finishing {@link #home} opens; null if there is none. */
    @Nullable
    GardenArea upcoming() {
        return Lists.first(areas, this::isLocked);
    }

    boolean isNearTheEnd() {
        return tasksOf(home).size() - builtIn(home) <= NEAR_THE_END;
    }

    Route routeOf(GardenArea area) {
        return isHome(area) ? Route.GARDEN : new Route(Route.GARDEN.screen(), area.id(), "");
    }

    List<GardenTask> tasksOf(GardenArea area) {
        return Lists.filter(tasks, task -> task.area().equals(area.id()));
    }

    int builtIn(GardenArea area) {
        return Lists.filter(tasksOf(area), GardenTask::built).size();
    }

    /** From 0 to 1. */
    double shareBuiltIn(GardenArea area) {
        return area.finished()
                ? 1
                : (double) builtIn(area) / Math.max(1, tasksOf(area).size());
    }

    @Nullable
    GardenTask task(String id) {
        return Lists.first(tasks, task -> task.id().equals(id));
    }

    /** Whether a task is built, or a star chest opened. */
    boolean hasReached(String goal) {
        GardenTask task = task(goal);
        StarChest chest = garden.starChest();
        return task != null ? task.built() : chest != null && !chest.id().equals(goal);
    }

    /** The next two tasks, with what the player can pay for first, or else the star chest. */
    List<StarGoal> goals(Translations words) {
        StarChest chest = garden.starChest();
        if (chest != null) {
            String name = words.text("garden.starChest");
            return List.of(new StarGoal(
                    chest.id(), name, "star-chest", chest.cost(), missing(chest.cost()), STAR_CHEST_PLACE));
        }
        List<StarGoal> open = Lists.map(Lists.filter(tasksOf(home), task -> !task.built()), this::goal);
        List<StarGoal> ordered = Lists.filter(open, StarGoal::isAffordable);
        ordered.addAll(Lists.filter(open, goal -> !goal.isAffordable()));
        return ordered.subList(0, Math.min(MOST_OFFERED, ordered.size()));
    }

    @Nullable
    StarGoal nextGoal(Translations words) {
        List<StarGoal> goals = goals(words);
        return goals.isEmpty() ? null : goals.get(0);
    }

    StarGoal goal(GardenTask task) {
        String sprite = GardenSprites.nameOf(task, 1);
        return new StarGoal(task.id(), task.name(), sprite, task.cost(), missing(task.cost()), Stage.placeOf(task));
    }

    static int lookOf(GardenTask task) {
        return Objects.requireNonNullElse(task.look(), 1);
    }

    static boolean canChangeLook(GardenTask task) {
        return task.built() && task.looks() > 1;
    }

    private static GardenArea homeOf(Garden garden) {
        List<GardenArea> areas = garden.areas();
        GardenArea last = areas.isEmpty() ? new GardenArea() : areas.get(areas.size() - 1);
        return Objects.requireNonNullElse(Lists.first(areas, area -> area.id().equals(garden.area())), last);
    }

    private int missing(int cost) {
        return Math.max(0, cost - stars());
    }

    private boolean isVisible(GardenArea area) {
        GardenArea upcoming = upcoming();
        return !isLocked(area) || (upcoming != null && upcoming.id().equals(area.id()));
    }
}
