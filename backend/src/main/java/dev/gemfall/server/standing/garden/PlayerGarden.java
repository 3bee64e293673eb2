package dev.gemfall.server.standing.garden;

import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One player's garden as it stands under a plan.
 *
 * @param earned the stars of all their wins
 * @param built by the task's id, also of tasks that the plan no longer has
 */
record PlayerGarden(GardenPlan plan, int earned, Map<String, Built> built, StarChests starChests) {
    /** {@code stars} is what was paid for it. */
    record Built(String task, int stars, int look) {}

    record StarChests(int opened, int stars) {
        static final StarChests NONE = new StarChests(0, 0);
    }

    int spareStars() {
        return Math.max(0, balance());
    }

    /** The stars of a task that has left the plan are spare again. If it comes back, the player may be in debt. */
    int balance() {
        int spent = plan.tasks()
                .map(task -> built.get(task.id()))
                .filter(Objects::nonNull)
                .mapToInt(Built::stars)
                .sum();
        return earned - spent - starChests.stars();
    }

    boolean has(GardenPlan.Task task) {
        return built.containsKey(task.id());
    }

    /** Null until it is built. */
    @Nullable
    Integer lookOf(GardenPlan.Task task) {
        Built done = built.get(task.id());
        return done == null ? null : Integer.valueOf(done.look() > task.looks() ? 1 : done.look());
    }

    boolean hasFinished(GardenPlan.Area area) {
        return area.tasks().stream().allMatch(this::has);
    }

    /** The first that is not finished. */
    Optional<GardenPlan.Area> currentArea() {
        return plan.areas().stream().filter(area -> !hasFinished(area)).findFirst();
    }

    /** Each has an id of its own, so that a request which is sent twice opens only one. */
    String nextStarChest() {
        return GardenPlan.STAR_CHEST_PREFIX + (starChests.opened() + 1);
    }

    boolean hasOpened(String starChest) {
        return IntStream.rangeClosed(1, starChests.opened())
                .anyMatch(number -> starChest.equals(GardenPlan.STAR_CHEST_PREFIX + number));
    }
}
