package dev.gemfall.client.admin.level;

import dev.gemfall.client.shared.platform.Element;
import java.util.List;
import java.util.function.IntConsumer;

/** Drags a row of a table by its grip. A line shows where it will land. */
final class RowDragHandler implements Element.PointerListener {
    private final Element grip;
    private final Element row;
    private final Element body;
    private final IntConsumer dropped;

    private double start;
    private double shift;
    private int from;
    private int place;

    /** {@code dropped} gets the row's new place among those of {@code body}. */
    RowDragHandler(Element grip, Element row, Element body, IntConsumer dropped) {
        this.grip = grip;
        this.row = row;
        this.body = body;
        this.dropped = dropped;
    }

    @Override
    public void pressed(double x, double y) {
        start = inBody(y);
        row.setClass("dragged", true);
        List<Element> rows = body.findAll("tr");
        from = (int) rows.stream()
                .filter(other -> other.bounds().y() < row.bounds().y())
                .count();
        place = from;
    }

    @Override
    public void dragged(double x, double y) {
        double pointer = inBody(y);
        shift = pointer - start;
        row.setStyle("translate", "0 " + shift + "px");
        List<Element> others = body.findAll("tr:not(.dragged)");
        double top = body.bounds().y();
        place = (int) others.stream()
                .filter(other -> other.bounds().y() + other.bounds().height() / 2 - top < pointer)
                .count();
        for (int index = 0; index < others.size(); index++) {
            others.get(index).setClass("lands-above", place < from && index == place);
            others.get(index).setClass("lands-below", place > from && index == place - 1);
        }
    }

    @Override
    public void released() {
        boolean moved = shift != 0;
        cancelled();
        if (moved) {
            dropped.accept(place);
        }
    }

    @Override
    public void cancelled() {
        shift = 0;
        row.setStyle("translate", "");
        body.findAll("tr").forEach(other -> other.setAttribute("class", null));
    }

    /** From the top of the rows, so that scrolling in mid-drag counts. */
    private double inBody(double yInGrip) {
        return grip.bounds().y() + yInGrip - body.bounds().y();
    }
}
