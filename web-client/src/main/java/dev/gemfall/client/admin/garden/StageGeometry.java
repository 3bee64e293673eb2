package dev.gemfall.client.admin.garden;

import dev.gemfall.client.admin.form.StoredGarden;
import dev.gemfall.client.shared.platform.Rectangle;

/** The stage of an area, in the units of a task's {@code place}. */
final class StageGeometry {
    static final int WIDTH = 600;
    static final int HEIGHT = 1000;

    /** Added to the depth of whatever is not flat. It is more than any lower edge. */
    private static final int UPRIGHT = 10_000;

    private StageGeometry() {}

    /** Where the top left corner of a piece of this size may be, which keeps its middle on the stage. */
    static Rectangle cornersFor(Rectangle piece) {
        int left = -(int) piece.width() / 2;
        int top = -(int) piece.height() / 2;
        return new Rectangle(left, top, WIDTH, HEIGHT);
    }

    /** A piece is drawn over those of less depth. */
    static int depthOf(StoredGarden.Task task) {
        return (int) (task.place().y() + task.place().height()) + (task.flat() ? 0 : UPRIGHT);
    }
}
