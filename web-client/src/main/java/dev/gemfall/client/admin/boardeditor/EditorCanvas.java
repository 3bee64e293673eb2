package dev.gemfall.client.admin.boardeditor;

import dev.gemfall.client.shared.board.BoardThumbnail;
import dev.gemfall.client.shared.platform.Element;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.rules.match.editing.EditableLevel;
import dev.gemfall.rules.match.editing.LevelReport;
import dev.gemfall.rules.match.editing.TileGrid;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Position;
import dev.gemfall.rules.match.level.Tile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The board that is painted on: its picture, and over it a grid of cells for the pointer, the keys and the faults. */
final class EditorCanvas implements Element.PointerListener {
    /** How near to an edge, in cells, a press is on that edge. */
    private static final double EDGE = 0.22;

    private final Element root;
    private final Element grid;
    private final BoardThumbnail picture;
    private final UndoHistory history;
    private final Supplier<EditorTool> tool;
    private final Runnable cursorMoved;
    private final Map<Integer, Element> cells = new HashMap<>();

    private TileGrid tiles = TileGrid.of(new EditableLevel(Map.of()));
    private Rectangle firstCell = new Rectangle(0, 0, 1, 1);
    private int cursor = Cell.at(0, 0);
    private boolean pressing;

    EditorCanvas(Element root, Skin skin, UndoHistory history, Supplier<EditorTool> tool, Runnable cursorMoved) {
        this.root = root;
        this.history = history;
        this.tool = tool;
        this.cursorMoved = cursorMoved;
        grid = root.find(".cells");
        picture = new BoardThumbnail(root, skin);
        root.onResize(this::draw);
        grid.onPointer(this);
        grid.onKey(this::key);
    }

    int cursor() {
        return cursor;
    }

    void show(LevelReport report) {
        TileGrid before = tiles;
        tiles = TileGrid.of(history.now());
        if (cells.isEmpty() || before.columns() != tiles.columns() || before.rows() != tiles.rows()) {
            buildCells();
        }
        cells.forEach((cell, element) -> describe(element, cell, report.at(cell)));
        draw();
        moveTo(tiles.has(cursor) ? cursor : Cell.at(0, 0));
    }

    void point(int cell) {
        moveTo(cell);
        grid.focus();
    }

    void markCursor() {
        int anchor = tool.get().anchor();
        cells.forEach((cell, element) -> {
            element.setClass("cursor", cell == cursor);
            element.setClass("anchor", cell == anchor);
        });
        grid.setAttribute("aria-activedescendant", "cell-" + cursor);
        cursorMoved.run();
    }

    @Override
    public void pressed(double x, double y) {
        int cell = cellAt(x, y);
        pressing = cell != Cell.NONE;
        if (pressing) {
            grid.focus();
            tool.get().press(cell, beyond(cell, x / firstCell.width(), y / firstCell.width()));
            moveTo(cell);
        }
    }

    @Override
    public void dragged(double x, double y) {
        int cell = cellAt(x, y);
        if (pressing && cell != Cell.NONE && cell != cursor) {
            tool.get().enter(cell);
            moveTo(cell);
        }
    }

    @Override
    public void released() {
        if (pressing) {
            pressing = false;
            tool.get().release();
            markCursor();
        }
    }

    @Override
    public void cancelled() {
        tool.get().cancel();
        released();
    }

    private boolean key(String code) {
        switch (code) {
            case "ArrowLeft" -> step(-1, 0);
            case "ArrowRight" -> step(1, 0);
            case "ArrowUp" -> step(0, -1);
            case "ArrowDown" -> step(0, 1);
            case "Space", "Enter" -> use(tool.get());
            case "Delete", "Backspace" -> use(new PaintTool(history, null));
            case "Escape" -> tool.get().cancel();
            default -> {
                return false;
            }
        }
        markCursor();
        return true;
    }

    private void use(EditorTool used) {
        used.press(cursor, Cell.NONE);
        used.release();
    }

    private void step(int right, int down) {
        int next = tiles.cellAt(Cell.column(cursor) + right, Cell.row(cursor) + down);
        cursor = next == Cell.NONE ? cursor : next;
    }

    private void moveTo(int cell) {
        cursor = cell;
        markCursor();
    }

    private int cellAt(double x, double y) {
        return tiles.cellAt((int) Math.floor(x / firstCell.width()), (int) Math.floor(y / firstCell.width()));
    }

    private int beyond(int cell, double column, double row) {
        double right = column - Cell.column(cell) - 0.5;
        double down = row - Cell.row(cell) - 0.5;
        if (Math.max(Math.abs(right), Math.abs(down)) < 0.5 - EDGE) {
            return Cell.NONE;
        }
        return Math.abs(right) > Math.abs(down)
                ? tiles.cellAt(Cell.column(cell) + (right > 0 ? 1 : -1), Cell.row(cell))
                : tiles.cellAt(Cell.column(cell), Cell.row(cell) + (down > 0 ? 1 : -1));
    }

    private void draw() {
        EditableLevel level = history.now();
        firstCell = picture.show(tiles.grid(), level.presentation(), LevelSpriteBuilder.annotated(level));
        grid.setStyle("left", firstCell.x() + "px");
        grid.setStyle("top", firstCell.y() + "px");
        root.setStyle("--cell", firstCell.width() + "px");
    }

    private void buildCells() {
        grid.setText("");
        cells.clear();
        for (int row = 0; row < tiles.rows(); row++) {
            Element line = grid.add("div");
            line.setAttribute("role", "row");
            for (int column = 0; column < tiles.columns(); column++) {
                Element cell = line.add("div");
                cell.setAttribute("role", "gridcell");
                cell.setAttribute("id", "cell-" + Cell.at(column, row));
                cell.setAttribute("data-column", row == 0 ? String.valueOf(column) : null);
                cell.setAttribute("data-row", column == 0 ? String.valueOf(row) : null);
                cells.put(Cell.at(column, row), cell);
            }
        }
    }

    private void describe(Element element, int cell, List<LevelReport.Finding> findings) {
        StringBuilder words =
                new StringBuilder(Position.of(cell) + " " + tiles.at(cell).text());
        findings.forEach(finding -> words.append('\n').append(finding.message()));
        element.setAttribute("title", words.toString());
        element.setAttribute("aria-label", words.toString());
        element.setClass("hole", tiles.at(cell).equals(Tile.HOLE));
        element.setClass("fault", findings.stream().anyMatch(LevelReport.Finding::isFault));
        element.setClass("warning", findings.stream().anyMatch(finding -> !finding.isFault()));
    }
}
