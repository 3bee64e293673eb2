package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.model.GardenArea;
import dev.gemfall.client.shared.api.model.GardenTask;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.util.Lists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The buttons that float over an area: over the next tasks, and in a finished area over each piece with looks. */
final class TaskMarkers {
    /** How far down its piece a marker points, as a share of the piece's height. */
    private static final double POINTS_AT = 0.42;

    private record Marker(Element button, Rectangle place) {
        Rectangle wantedOn(Stage stage) {
            Rectangle piece = stage.inWindow(place);
            Rectangle size = button.bounds();
            double x = piece.x() + (piece.width() - size.width()) / 2;
            double y = piece.y() + piece.height() * POINTS_AT - size.height();
            return new Rectangle(x, y, size.width(), size.height());
        }

        /** One that had to give way downwards would point at whatever stands below its piece, so it points up. */
        void moveTo(Rectangle taken, Rectangle layer, Stage stage) {
            Rectangle piece = stage.inWindow(place);
            button.setClass("points-up", taken.y() + taken.height() > piece.y() + piece.height());
            button.setStyle("left", (int) (taken.x() - layer.x()) + "px");
            button.setStyle("top", (int) (taken.y() - layer.y()) + "px");
        }
    }

    private final Ui ui;
    private final Element layer;
    private final GardenActions actions;
    private final Supplier<Stage> stage;
    private final List<Marker> markers = new ArrayList<>();

    TaskMarkers(Ui ui, Element layer, GardenActions actions, Supplier<Stage> stage) {
        this.ui = ui;
        this.stage = stage;
        this.layer = layer;
        this.actions = actions;
    }

    void show(GardenProgress progress, GardenArea area) {
        clear();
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
        List<Rectangle> places = new MarkerLayout(free).arrange(Lists.map(markers, marker -> marker.wantedOn(shown)));
        for (int index = 0; index < markers.size(); index++) {
            markers.get(index).moveTo(places.get(index), free, shown);
        }
    }

    private void addGoal(StarGoal goal, GardenProgress progress) {
        Element button = add("task-marker", goal.place());
        GoalButton.fill(ui, button, goal, actions);
        button.find(".task-name").setText(goal.name());
        button.setClass("taught", goal.isAffordable() && progress.isUntouched() && markers.size() == 1);
        if (progress.task(goal.id()) == null) {
            ui.theme().showSprite(button.find(".star-chest"), goal.sprite());
        } else {
            button.find(".star-chest").remove();
        }
    }

    private void addBrush(GardenTask task) {
        GoalButton.fillBrush(ui, add("look-marker", Stage.placeOf(task)), task, actions);
    }

    private Element add(String template, Rectangle place) {
        Element button = layer.append(ui.build(template));
        markers.add(new Marker(button, place));
        return button;
    }
}
