package dev.gemfall.client.admin.garden;

import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import org.jspecify.annotations.Nullable;

/** Selects a task when its piece is pressed, and moves the piece when it is dragged. */
final class PieceDragHandler implements Element.PointerListener {
    /** In CSS pixels. An unsteady click must not move a piece. */
    private static final double THRESHOLD = 4;

    /** Where the pointer was in the viewport, and the piece on the stage. */
    private record Press(double x, double y, Rectangle place) {}

    private final GardenEditor editor;
    private final Element stage;
    private final Element piece;
    private final int task;
    private @Nullable Press press;
    private boolean moving;

    PieceDragHandler(GardenEditor editor, Element stage, Element piece, int task) {
        this.editor = editor;
        this.stage = stage;
        this.piece = piece;
        this.task = task;
    }

    @Override
    public void pressed(double x, double y) {
        Rectangle box = piece.bounds();
        editor.selectTask(task);
        press = new Press(box.x() + x, box.y() + y, editor.task().place());
    }

    @Override
    public void dragged(double x, double y) {
        if (press == null) {
            return;
        }
        double right = piece.bounds().x() + x - press.x();
        double down = piece.bounds().y() + y - press.y();
        moving |= Math.abs(right) + Math.abs(down) > THRESHOLD;
        if (moving) {
            double unitsPerPixel = StageGeometry.WIDTH / stage.bounds().width();
            editor.placePiece(press.place().movedBy(right * unitsPerPixel, down * unitsPerPixel));
        }
    }

    @Override
    public void released() {
        press = null;
        moving = false;
    }

    @Override
    public void cancelled() {
        if (press != null && moving) {
            editor.placePiece(press.place());
        }
        released();
    }
}
