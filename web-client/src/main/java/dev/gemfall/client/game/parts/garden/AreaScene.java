package dev.gemfall.client.game.parts.garden;

import dev.gemfall.client.game.shell.Ui;
import dev.gemfall.client.shared.api.model.GardenArea;
import dev.gemfall.client.shared.api.model.GardenTask;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import java.util.HashMap;
import java.util.Map;

/** The picture of one area: its backdrop, and each task's ruin or piece. */
final class AreaScene {
    /** Added to the depth of whatever is not flat. It is more than any lower edge. */
    private static final int UPRIGHT = 10_000;

    private final Ui ui;
    private final GardenSprites sprites;
    private final GardenActions actions;
    private final Element element;
    private final String area;
    private final Map<String, Element> pieces = new HashMap<>();

    AreaScene(Ui ui, GardenArea area, GardenActions actions) {
        this.ui = ui;
        this.actions = actions;
        this.area = area.id();
        sprites = new GardenSprites(ui.theme().skin());
        element = ui.build("area-scene");
        ui.theme().showSprite(element.find(".lovely"), sprites.lovely(area));
        if (!area.finished()) {
            ui.theme().showSprite(element.find(".bare"), sprites.bare(area));
        }
    }

    Element element() {
        return element;
    }

    boolean isOf(GardenArea other) {
        return area.equals(other.id());
    }

    void show(GardenProgress progress) {
        GardenArea shown = progress.areaOrHome(area);
        element.setClass("locked", progress.isLocked(shown));
        element.setAttribute(
                "aria-label",
                ui.text(
                        "garden.scene",
                        shown.name(),
                        progress.builtIn(shown),
                        progress.tasksOf(shown).size()));
        showShare(progress.shareBuiltIn(shown));
        pieces.values().forEach(piece -> piece.setHidden(true));
        progress.tasksOf(shown).forEach(this::showPiece);
    }

    /** Has the lovely backdrop show through the bare one. */
    void showShare(double share) {
        element.setStyle("--share", (int) (share * 100) + "%");
    }

    /** The box in which a task's pictures lie. */
    Element pieceOf(GardenTask task) {
        return pieces.computeIfAbsent(task.id(), this::addPiece);
    }

    void showPiece(GardenTask task) {
        Element piece = pieceOf(task);
        Rectangle place = Stage.placeOf(task);
        String sprite = sprites.standing(task);
        Stage.setPlace(piece, place);
        piece.setHidden(false);
        piece.setStyle("z-index", String.valueOf((int) (place.y() + place.height()) + (task.flat() ? 0 : UPRIGHT)));
        piece.setClass("has-looks", GardenProgress.canChangeLook(task));
        if (!sprite.equals(piece.attribute("data-shows"))) {
            piece.setAttribute("data-shows", sprite);
            piece.setText("");
            if (!sprite.isEmpty()) {
                ui.theme().addSprite(piece, sprite, "standing");
            }
        }
    }

    /** Has the view's pushes and lifts aim at a task's place. */
    void aimAt(GardenTask task) {
        Stage.setPlace(element, Stage.placeOf(task));
    }

    private Element addPiece(String task) {
        Element piece = element.find(".area-stage").add("div", "area-piece");
        ui.onClick(piece, () -> actions.changeLook(task));
        return piece;
    }
}
