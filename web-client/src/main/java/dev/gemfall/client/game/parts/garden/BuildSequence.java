package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.api.NumbersByAsset;
import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.shell.PanelHost;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.model.GardenArea;
import dev.gemfall.client.shared.api.model.GardenTask;
import dev.gemfall.client.shared.api.model.StarChest;
import dev.gemfall.client.shared.platform.JsonValue;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * All that follows once the server has taken a player's stars: the piece is built, its look is chosen, the gardener
 * speaks, and at an area's end the area is celebrated and its chest opened.
 */
record BuildSequence(
        PartContext context, GardenView view, PanelHost panels, GardenProgress before, GardenProgress after) {
    /** {@code done} gets the garden as it is by then. */
    void play(StarGoal goal, Consumer<GardenProgress> done) {
        GardenTask task = after.task(goal.id());
        Runnable arrived = task == null
                ? () -> openStarChest(goal, () -> done.accept(after))
                : () -> assemble(task, latest -> praise(task, () -> done.accept(latest)));
        StarFlight flight = view.flightTo(goal.place());
        view.clearTheView();
        view.header().showStarsLeft(after.stars());
        flight.play(goal.cost(), arrived);
    }

    /** Any write can open the chest of an area that an admin has finished, by taking its last task away. */
    void showAnyChest(Runnable done) {
        JsonValue opened = after.garden().opened();
        if (opened == null) {
            done.run();
        } else {
            openChest("chest", context.ui().text("garden.finished"), opened, done);
        }
    }

    private void assemble(GardenTask task, Consumer<GardenProgress> done) {
        GardenArea area = after.areaOrHome(task.area());
        AreaScene scene = view.sceneOf(area);
        Runnable showProgress = () -> {
            scene.showShare(after.shareBuiltIn(area));
            view.header().showBuilt(after, area);
        };
        Runnable keepLook = () -> done.accept(after);
        Runnable chooseLook = () -> new LookPicker(context, panels, scene, task).show(done, keepLook);
        new BuildAnimation(context.ui(), scene, task)
                .play(showProgress, GardenProgress.canChangeLook(task) ? chooseLook : keepLook);
    }

    private void praise(GardenTask task, Runnable done) {
        Ui ui = context.ui();
        GardenArea area = after.areaOrHome(task.area());
        if (area.finished()) {
            new AreaCelebration(ui, view, panels)
                    .play(area, () -> openChest("chest", ui.text("garden.finished"), area.chest(), done));
        } else {
            showAnyChest(() -> {
                view.gardener().sayAbout(task, new GardenerLines(ui.theme().messages()).built(task));
                done.run();
            });
        }
    }

    private void openStarChest(StarGoal goal, Runnable done) {
        StarChest chest = before.garden().starChest();
        openChest(goal.sprite(), goal.name(), chest == null ? new JsonValue(null) : chest.contents(), done);
    }

    /** The answer to a request that had to be repeated does not say what the first try opened. */
    private void openChest(String sprite, String title, JsonValue promised, Runnable done) {
        JsonValue given = Objects.requireNonNullElse(after.garden().opened(), promised);
        view.gardener().leave();
        new ChestPanel(context.ui(), sprite, title, new NumbersByAsset(given)).show(panels, done);
    }
}
