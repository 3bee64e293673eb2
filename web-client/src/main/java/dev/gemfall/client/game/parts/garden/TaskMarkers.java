package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.parts.garden.MarkerLayout.Obstacle;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.model.GardenArea;
import dev.gemfall.client.shared.api.model.GardenTask;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.util.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The buttons on an area's pieces: on the ruins of the next tasks, and in a finished area on each piece with looks. */
final class TaskMarkers {
    /** How much of a marker's height lies above its piece's lower edge. */
    private static final double ABOVE_THE_FOOT = 0.8;

    private record Marker(Element button, String id, Rectangle place, boolean flat) {
        /** At the foot, which leaves the piece itself in view. A flat piece has no foot, so there it is in the middle. */
        Rectangle wantedOn(Rectangle piece) {
            Rectangle size = button.bounds();
            double down = flat ? (piece.height() - size.height()) / 2 : piece.height() - size.height() * ABOVE_THE_FOOT;
            return new Rectangle(
                    piece.x() + (piece.width() - size.width()) / 2, piece.y() + down, size.width(), size.height());
        }
    }

    private final Ui ui;
    private final Element layer;
    private final GardenActions actions;
    private final Supplier<Stage> stage;
    private final Supplier<List<Obstacle>> overlays;
    private final List<Marker> markers = new ArrayList<>();

    /** Flat pieces lie under the others, so a marker on its own piece hides nothing of them. */
    private List<GardenTask> upright = List.of();

    /** {@code overlays} gives what lies over the area beside the markers. */
    TaskMarkers(Ui ui, Element layer, GardenActions actions, Supplier<Stage> stage, Supplier<List<Obstacle>> overlays) {
        this.ui = ui;
        this.stage = stage;
        this.layer = layer;
        this.actions = actions;
        this.overlays = overlays;
    }

    void show(GardenProgress progress, GardenArea area) {
        clear();
        upright = Lists.filter(progress.tasksOf(area), task -> !task.flat());
        if (progress.isHome(area)) {
            progress.goals(ui.theme().messages()).forEach(goal -> addGoal(goal, progress));
        }
        if (area.finished()) {
            Lists.filter(progress.tasksOf(area), GardenProgress::canChangeLook).forEach(this::addBrush);
        }
        if (!markers.isEmpty()) {
            // That is once the browser has measured them, and before it paints them.
            markers.get(0).button().onResize(this::arrange);
        }
    }

    void clear() {
        markers.clear();
        layer.setText("");
    }

    void arrange() {
        Stage shown = stage.get();
        Rectangle free = layer.bounds();
        MarkerLayout layout = new MarkerLayout(free);
        List<Rectangle> places = Lists.map(markers, marker -> {
            Rectangle piece = shown.inWindow(marker.place());
            return layout.place(marker.wantedOn(piece), piece, around(marker, shown));
        });
        for (int index = 0; index < markers.size(); index++) {
            Element button = markers.get(index).button();
            button.setStyle("left", (int) (places.get(index).x() - free.x()) + "px");
            button.setStyle("top", (int) (places.get(index).y() - free.y()) + "px");
        }
    }

    private List<Obstacle> around(Marker marker, Stage shown) {
        List<GardenTask> others = Lists.filter(upright, task -> !task.id().equals(marker.id()));
        List<Obstacle> obstacles = Lists.map(others, task -> {
            Rectangle place = shown.inWindow(Stage.placeOf(task));
            return task.built() ? Obstacle.built(place) : Obstacle.ruin(place);
        });
        obstacles.addAll(overlays.get());
        return obstacles;
    }

    private void addGoal(StarGoal goal, GardenProgress progress) {
        GardenTask task = progress.task(goal.id());
        Element button = layer.append(ui.build("task-marker"));
        markers.add(new Marker(button, goal.id(), goal.place(), task == null || task.flat()));
        GoalButton.fill(ui, button, goal, actions);
        button.find(".task-name").setText(goal.name());
        button.setClass("taught", goal.isAffordable() && progress.isUntouched() && markers.size() == 1);
        button.setClass("for-chest", task == null);
        if (markers.size() == 1) {
            ui.theme().showSprite(button.find(".goal-picture"), goal.sprite());
        } else {
            button.find(".goal-picture").remove();
        }
    }

    private void addBrush(GardenTask task) {
        Element button = layer.append(ui.build("look-marker"));
        markers.add(new Marker(button, task.id(), Stage.placeOf(task), task.flat()));
        GoalButton.fillBrush(ui, button, task, actions);
    }
}
