package dev.gemfall.client.editor;

import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Link;
import java.util.function.Predicate;

/** Joins two cells, chosen one after the other or by a drag, with a teleport or a separator. Again takes it away. */
final class Linker implements Tool {
    private final History history;
    private final Links links;

    private int anchor = Cell.NONE;
    private int draggedTo = Cell.NONE;

    Linker(History history, Links links) {
        this.history = history;
        this.links = links;
    }

    @Override
    public void press(int cell, int beyond) {
        draggedTo = Cell.NONE;
        if (anchor != Cell.NONE) {
            finish(cell);
        } else if (links == Links.SEPARATORS && beyond != Cell.NONE) {
            toggle(new Link(cell, beyond));
        } else if (isOpen(cell)) {
            anchor = cell;
        }
    }

    @Override
    public void enter(int cell) {
        draggedTo = cell;
    }

    @Override
    public void release() {
        if (anchor != Cell.NONE && draggedTo != Cell.NONE) {
            finish(draggedTo);
        }
    }

    @Override
    public int anchor() {
        return anchor;
    }

    @Override
    public void cancel() {
        anchor = Cell.NONE;
    }

    private void finish(int cell) {
        int first = anchor;
        cancel();
        if (links == Links.TELEPORTS ? cell != first : Cell.areSideBySide(first, cell)) {
            toggle(new Link(first, cell));
        } else if (cell != first && isOpen(cell)) {
            anchor = cell;
        }
    }

    private void toggle(Link link) {
        if (!isOpen(link.from()) || !isOpen(link.to())) {
            return;
        }
        Sketch sketch = history.now();
        Link reverse = links == Links.SEPARATORS ? new Link(link.to(), link.from()) : link;
        Sketch without = links.remove(sketch, other -> other.equals(link) || other.equals(reverse));
        if (!without.equals(sketch)) {
            history.record(without);
            return;
        }
        // A cell has one way in and one way out.
        Predicate<Link> rival = other -> other.from() == link.from() || other.to() == link.to();
        history.record(links.add(links == Links.TELEPORTS ? links.remove(sketch, rival) : sketch, link));
    }

    private boolean isOpen(int cell) {
        Tiles tiles = Tiles.of(history.now());
        return tiles.has(cell) && !tiles.at(cell).equals(Tile.HOLE);
    }
}
