package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.api.PlayerApi;
import dev.gemfall.client.shared.api.ApiRequest;
import dev.gemfall.client.shared.api.ApiResponse;
import dev.gemfall.client.shared.api.model.Garden;
import dev.gemfall.client.shared.api.model.GardenTask;
import dev.gemfall.client.shared.api.model.LookChoice;
import dev.gemfall.client.shared.api.routes.GardenRoutes;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** The writes to the garden. Each is safe to repeat, and after a lost answer the garden itself tells what happened. */
record GardenWrites(PlayerApi api) {
    /** Builds a task, or opens a star chest, unless its cost is no longer the one that the player saw. */
    void reach(String goal, int cost, Consumer<ApiResponse<Garden>> then) {
        write(GardenRoutes.buildTask(goal, new LookChoice().expectedCost(cost)), now -> now.hasReached(goal), then);
    }

    void changeLook(String task, int look, Consumer<ApiResponse<Garden>> then) {
        Predicate<GardenProgress> changed = now -> {
            GardenTask stored = now.task(task);
            return stored != null && GardenProgress.lookOf(stored) == look;
        };
        write(GardenRoutes.buildTask(task, new LookChoice().look(look)), changed, then);
    }

    private void write(
            ApiRequest<Garden> request, Predicate<GardenProgress> happened, Consumer<ApiResponse<Garden>> then) {
        api.write(
                request,
                api.orCheck(
                        GardenRoutes.showGarden(), now -> happened.test(new GardenProgress(now)) ? now : null, then));
    }
}
