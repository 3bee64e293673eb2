package dev.gemfall.client.admin.garden;

import dev.gemfall.client.admin.form.StoredGarden;
import dev.gemfall.client.admin.shell.NumberFormat;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.skin.Theme;
import java.util.ArrayList;
import java.util.List;

/** The selected area as players see it, bare or built. */
final class StagePreview {
    /** Players see this in an area that has no backdrop. */
    private static final String FALLBACK_BACKDROP = "area-garden";

    private final Theme theme;
    private final GardenEditor editor;
    private final Element stage;
    private final Element builtChoice;

    /** They outlast a change of the selection, which may come at the start of a drag. */
    private final List<Element> pieces = new ArrayList<>();

    StagePreview(Theme theme, Element root, GardenEditor editor) {
        this.theme = theme;
        this.editor = editor;
        stage = root.find(".stage");
        builtChoice = root.find("[value=built]");
        root.findAll("[type=radio]").forEach(choice -> choice.on("change", this::update));
    }

    void update() {
        StoredGarden.Area area = editor.area();
        boolean built = builtChoice.isChecked();
        String backdrop = either(area.backdrop(), FALLBACK_BACKDROP);
        showSprite(stage.find(".backdrop"), built ? backdrop : either(backdrop + "-bare", backdrop));
        stage.setAttribute("aria-label", area.name() + (built ? ", built" : ", bare"));
        while (pieces.size() < area.tasks().size()) {
            pieces.add(addPiece(pieces.size()));
        }
        for (int index = 0; index < pieces.size(); index++) {
            Element piece = pieces.get(index);
            piece.setHidden(index >= area.tasks().size());
            piece.setClass("selected", index == editor.selection().task());
            if (index < area.tasks().size()) {
                showPiece(piece, area.tasks().get(index), built);
            }
        }
        setPlace(stage.find(".outline"), editor.task().place());
    }

    private Element addPiece(int index) {
        Element piece = stage.find(".pieces").append(theme.build("garden-piece"));
        piece.onPointer(new PieceDragHandler(editor, stage, piece, index));
        return piece;
    }

    private void showPiece(Element piece, StoredGarden.Task task, boolean built) {
        setPlace(piece, task.place());
        piece.setAttribute("title", task.name());
        piece.setStyle("z-index", String.valueOf(StageGeometry.depthOf(task)));
        piece.find("img").setHidden(!built && !theme.skin().hasSprite(task.ruin()));
        showSprite(piece.find("img"), built ? task.picture(1) : task.ruin());
    }

    private static void setPlace(Element element, Rectangle place) {
        element.setStyle("--x", NumberFormat.plain(place.x()));
        element.setStyle("--y", NumberFormat.plain(place.y()));
        element.setStyle("--width", NumberFormat.plain(place.width()));
        element.setStyle("--height", NumberFormat.plain(place.height()));
    }

    private void showSprite(Element image, String sprite) {
        if (!image.attribute("src").equals(theme.skin().spriteUrl(sprite))) {
            theme.showSprite(image, sprite);
        }
    }

    private String either(String wanted, String fallback) {
        return theme.skin().hasSprite(wanted) ? wanted : fallback;
    }
}
