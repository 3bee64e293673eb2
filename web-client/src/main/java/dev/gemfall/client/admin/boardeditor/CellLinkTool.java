package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.editing.LinkList;
import dev.gemfall.rules.match.editing.TileGrid;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellLink;
import dev.gemfall.rules.match.level.Tile;
import java.util.function.Predicate;

/** Joins two cells, chosen one after the other or by a drag, with a teleport or a separator. Again takes it away. */
final class CellLinkTool implements EditorTool {
    private final UndoHistory history;
    private final LinkList links;

    private int anchor = Cell.NONE;
    private int draggedTo = Cell.NONE;

    CellLinkTool(UndoHistory history, LinkList links) {
        this.history = history;
        this.links = links;
    }

    @Override
    public void press(int cell, int beyond) {
        draggedTo = Cell.NONE;
        if (anchor != Cell.NONE) {
            finish(cell);
        } else if (links == LinkList.SEPARATORS && beyond != Cell.NONE) {
            toggle(new CellLink(cell, beyond));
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
        if (links == LinkList.TELEPORTS ? cell != first : Cell.areSideBySide(first, cell)) {
            toggle(new CellLink(first, cell));
        } else if (cell != first && isOpen(cell)) {
            anchor = cell;
        }
    }

    private void toggle(CellLink link) {
        if (!isOpen(link.from()) || !isOpen(link.to())) {
            return;
        }
        EditableLevel level = history.now();
        CellLink reverse = links == LinkList.SEPARATORS ? new CellLink(link.to(), link.from()) : link;
        EditableLevel without = links.remove(level, other -> other.equals(link) || other.equals(reverse));
        if (!without.equals(level)) {
            history.record(without);
            return;
        }
        // A cell has one way in and one way out.
        Predicate<CellLink> conflicting = other -> other.from() == link.from() || other.to() == link.to();
        history.record(links.add(links == LinkList.TELEPORTS ? links.remove(level, conflicting) : level, link));
    }

    private boolean isOpen(int cell) {
        TileGrid tiles = TileGrid.of(history.now());
        return tiles.has(cell) && !tiles.at(cell).equals(Tile.HOLE);
    }
}
