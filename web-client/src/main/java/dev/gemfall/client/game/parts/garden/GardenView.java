package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.parts.PartContext;
import dev.gemfall.client.game.parts.garden.MarkerLayout.Obstacle;
import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.model.GardenArea;
import dev.gemfall.client.shared.api.model.GardenTask;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.util.Lists;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the garden's screen shows of one area, and the buttons around it. */
final class GardenView {
    private static final double SECONDS_OF_ARRIVAL = 1.4;
    private static final double SECONDS_OF_BANNER = 2.3;

    /** The screen fades in for the first quarter of a second of these. */
    private static final double SECONDS_OF_RUIN = 0.95;

    /** By then the browser has laid out the new markers, which moving the focus would otherwise do within the script. */
    private static final double SECONDS_BEFORE_FOCUS = 0.1;

    private final PartContext context;
    private final Ui ui;
    private final Element element;
    private final GardenActions actions;
    private final GardenHeader header;
    private final TaskMarkers markers;
    private final GardenSpeech gardener;
    private @Nullable AreaScene scene;

    /** Null while the markers are away, so that the next {@link #show} brings them back. */
    private @Nullable GardenProgress marked;

    GardenView(PartContext context, GardenActions actions) {
        this.context = context;
        this.actions = actions;
        ui = context.ui();
        element = ui.build("garden-view");
        header = new GardenHeader(context, element.find("header"));
        gardener = new GardenSpeech(ui, element.find(".garden-speech"));
        markers = new TaskMarkers(ui, element.find(".task-markers"), actions, this::stage, this::overlays);
    }

    Element element() {
        return element;
    }

    GardenHeader header() {
        return header;
    }

    GardenSpeech gardener() {
        return gardener;
    }

    boolean shows(GardenArea area) {
        return scene != null && scene.isOf(area);
    }

    /** An area's pictures must have loaded. */
    void show(GardenProgress progress, GardenArea area) {
        if (!element.isOnPage()) {
            context.holder().setContent(element);
            element.onResize(this::fitToWindow);
            fitToWindow();
        }
        boolean changed = !shows(area) || marked == null || !progress.garden().equals(marked.garden());
        sceneOf(area).show(progress);
        header.show(progress, area);
        setBusy(false);
        ui.theme().page().setTitle(area.name());
        if (changed) {
            marked = progress;
            markers.show(progress, area);
            context.host().holdCostlyButtons(true);
        }
    }

    /** The scene of an area. If another was shown, this one fades in over it. */
    AreaScene sceneOf(GardenArea area) {
        AreaScene before = scene;
        if (before != null && before.isOf(area)) {
            return before;
        }
        scene = new AreaScene(ui, area, actions);
        element.find(".area-scenes").append(scene.element());
        if (before != null) {
            BriefClass.give(ui, scene.element(), "arriving", SECONDS_OF_ARRIVAL);
            before.element().setFlag("aria-hidden", true);
            ui.later(ui.theme().page().prefersReducedMotion() ? 0 : SECONDS_OF_ARRIVAL, before.element()::remove);
        }
        return scene;
    }

    /** While it is busy, only the ways out of the garden are open. */
    void setBusy(boolean busy) {
        element.setFlag("aria-busy", busy);
        element.findAll(".to-earlier, .to-later, .to-tasks")
                .forEach(button -> button.setAttribute("aria-disabled", busy ? "true" : null));
    }

    void setSending(boolean sending) {
        element.setClass("sending", sending);
    }

    /** Lets a player who has just arrived see what is about to be built. The star chest has no task. */
    void showRuin(@Nullable GardenTask task, Runnable done) {
        clearTheView();
        if (task != null && scene != null) {
            BriefClass.give(ui, scene.pieceOf(task), "due", SECONDS_OF_RUIN);
        }
        ui.later(SECONDS_OF_RUIN, done);
    }

    /** Takes away all that would hide the pieces, until the next {@link #show}. */
    void clearTheView() {
        marked = null;
        markers.clear();
        gardener.leave();
    }

    /** From the counter to a place on the stage. */
    StarFlight flightTo(Rectangle place) {
        return new StarFlight(ui, element, header.starBounds(), stage().inWindow(place));
    }

    /** Shows the name of an area that has just opened, in place of its markers. */
    void announce(GardenArea area, Runnable done) {
        clearTheView();
        ui.later(SECONDS_OF_BANNER, done);
        element.find(".area-banner b").setText(area.name());
        BriefClass.give(ui, element.find(".area-banner"), "shown", SECONDS_OF_BANNER);
    }

    /** Points to what there is to do: a task that can be built, or else the next level. */
    void focusNextStep() {
        List<Element> affordable = element.findAll(".task-marker.affordable");
        Element toLevel = element.find(".to-level");
        toLevel.setClass("beckoning", affordable.isEmpty());
        ui.later(SECONDS_BEFORE_FOCUS, (affordable.isEmpty() ? toLevel : affordable.get(0))::focus);
    }

    /** A goal that has no marker is in the list. */
    void focusOn(StarGoal goal) {
        Element marker = Lists.first(
                element.findAll(".task-marker"),
                each -> each.attribute("data-goal").equals(goal.id()));
        ui.later(SECONDS_BEFORE_FOCUS, Objects.requireNonNullElse(marker, element.find(".to-tasks"))::focus);
    }

    private List<Obstacle> overlays() {
        return List.of(
                Obstacle.speech(gardener.bounds()),
                Obstacle.buttons(element.find("footer").bounds()));
    }

    private Stage stage() {
        Rectangle window = element.bounds();
        return new Stage(window.width(), window.height());
    }

    private void fitToWindow() {
        element.setStyle("--unit", stage().scale() + "px");
        markers.arrange();
    }
}
