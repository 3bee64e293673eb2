package dev.gemfall.client.shared.board.painting;

import dev.gemfall.client.shared.animation.SpriteLayer;
import dev.gemfall.client.shared.platform.Canvas;
import dev.gemfall.client.shared.platform.Rectangle;
import dev.gemfall.client.shared.skin.Skin;
import dev.gemfall.client.shared.util.LetterCase;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.Grid;
import dev.gemfall.rules.match.level.LevelPresentation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Draws a board on two canvases: its frame, which changes only with its size, and what moves. */
public final class BoardPainter {
    /** What a level has if it names none, and then the skin's colour takes its place. */
    private static final String USUAL_BACKGROUND = "#10141CB0";

    private final Canvas backdrop;
    private final Canvas surface;
    private final Skin skin;
    private LevelPresentation look;

    public BoardPainter(Canvas backdrop, Canvas surface, Skin skin, LevelPresentation look) {
        this.backdrop = backdrop;
        this.surface = surface;
        this.skin = skin;
        this.look = look;
    }

    public void setLook(LevelPresentation newLook) {
        look = newLook;
    }

    public void resize(BoardLayout layout, double width, double height) {
        backdrop.resize(width, height);
        surface.resize(width, height);
        repaintFrame(layout);
    }

    public void repaintFrame(BoardLayout layout) {
        backdrop.clear();
        boolean transparent = background().length() == 9 && background().endsWith("00");
        if (!transparent) {
            paintFrame(layout);
        }
    }

    public void paint(BoardLayout layout, SpriteLayer spriteLayer, BoardSelection pointer, List<TeammateCursor> marks) {
        int picked = pointer.picked();
        int cursor = pointer.cursor();
        double size = layout.cellSize();
        surface.clear();
        for (TeammateCursor mark : marks) {
            if (mark.picked()) {
                surface.fill(List.of(layout.box(mark.cell())), size * 0.16, mark.colour() + "cc");
            }
        }
        spriteLayer.paint(surface, skin, layout.box(Cell.at(0, 0)));
        for (TeammateCursor mark : marks) {
            Rectangle box = layout.box(mark.cell());

            // On a dark edge, so that it shows against a gem of its own colour.
            surface.outline(box, size * 0.16, size * 0.12, "#000000aa");
            surface.outline(box, size * 0.16, size * 0.08, mark.colour());
        }
        if (picked != Cell.NONE) {
            surface.fill(List.of(layout.box(picked)), size * 0.16, look.highlight());
            surface.outline(layout.box(picked), size * 0.16, size * 0.06, skin.colour("gold-light"));
        }
        if (cursor != Cell.NONE && cursor != picked) {
            surface.fill(List.of(layout.box(cursor)), size * 0.16, look.highlight());
            // The highlight alone, translucent by default, would be too faint for a focus ring.
            String opaque = look.highlight().substring(0, 7);
            surface.outline(layout.box(cursor), size * 0.16, size * 0.05, opaque);
        }
    }

    private String background() {
        return LetterCase.same(look.background(), USUAL_BACKGROUND) ? skin.colour("board") : look.background();
    }

    private void paintFrame(BoardLayout layout) {
        double size = layout.cellSize();
        backdrop.fill(cells(layout, 0.16, 0.05, cell -> true), size * 0.3, "#1b3a1a55");
        backdrop.fill(cells(layout, 0.16, 0, cell -> true), size * 0.3, skin.colour("wood"));
        backdrop.fill(cells(layout, 0.16, 0, cell -> true), size * 0.3, "#00000030");
        backdrop.fill(cells(layout, 0.13, 0, cell -> true), size * 0.27, skin.colour("frame"));
        backdrop.fill(cells(layout, 0.11, -0.02, cell -> true), size * 0.25, skin.colour("frame-light"));
        backdrop.fill(cells(layout, 0.06, 0, cell -> true), size * 0.2, skin.colour("wood"));
        List<Rectangle> inside = cells(layout, 0.04, 0, cell -> true);
        backdrop.erase(inside, size * 0.18);
        backdrop.fill(inside, size * 0.18, background());
        backdrop.fill(cells(layout, -0.02, 0, cell -> true), size * 0.13, skin.colour("cell"));
        IntPredicate chequered = cell -> (Cell.column(cell) + Cell.row(cell)) % 2 == 0;
        backdrop.fill(cells(layout, -0.02, 0, chequered), size * 0.13, skin.colour("cell"));
    }

    /** The boxes of some cells, grown and lowered by fractions of a cell, and bridged so that their edges run smooth. */
    private static List<Rectangle> cells(BoardLayout layout, double margin, double drop, IntPredicate which) {
        double size = layout.cellSize();
        Grid grid = layout.grid();
        List<Rectangle> boxes = new ArrayList<>();
        for (int i = 0; i < grid.cellCount(); i++) {
            int cell = grid.cell(i);
            if (which.test(cell)) {
                Rectangle box = layout.box(cell).grownBy(margin * size).movedBy(0, drop * size);
                boxes.add(box);
                if (margin > 0 && grid.cellAt(Cell.column(cell) + 1, Cell.row(cell)) != Cell.NONE) {
                    boxes.add(box.movedBy(size / 2, 0));
                }
                if (margin > 0 && grid.cellAt(Cell.column(cell), Cell.row(cell) + 1) != Cell.NONE) {
                    boxes.add(box.movedBy(0, size / 2));
                }
            }
        }
        return boxes;
    }
}
