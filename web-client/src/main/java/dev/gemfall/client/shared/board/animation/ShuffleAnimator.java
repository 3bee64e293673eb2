package dev.gemfall.client.shared.board.animation;

import dev.gemfall.client.shared.board.animation.BoardSpriteTracker.Part;
import dev.gemfall.rules.match.board.Board;
import dev.gemfall.rules.match.board.PackedThing;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.kind.CellLayer;
import java.util.ArrayList;
import java.util.List;

/** Animates a board being replaced by another: pieces that both have slide to their new cells, and the rest come or go. */
record ShuffleAnimator(AnimationContext context) {
    private static final double SLIDE = 0.55;
    private static final double GROW = 0.28;

    /** The delay from one diagonal of cells to the next. */
    private static final double RIPPLE = 0.018;

    private record Displaced(Part part, int cell) {}

    /** Gives the time at which it ends. */
    double plan(Board board, double start) {
        double end = start;
        for (CellLayer layer : CellLayer.ALL) {
            List<Displaced> displaced = lift(board, layer);
            for (int i = 0; i < board.grid().cellCount(); i++) {
                int cell = board.grid().cell(i);
                if (BoardSpriteTracker.isShown(board.thing(layer, cell))
                        && context.scene().at(layer, cell) == null) {
                    end = Math.max(end, fill(layer, cell, board.thing(layer, cell), displaced, start));
                }
            }
            for (Displaced spare : displaced) {
                context.shrink(start, GROW, spare.part().sprite());
                end = Math.max(end, start + GROW);
            }
        }
        return end;
    }

    private List<Displaced> lift(Board board, CellLayer layer) {
        List<Displaced> displaced = new ArrayList<>();
        for (int i = board.grid().cellCount() - 1; i >= 0; i--) {
            int cell = board.grid().cell(i);
            Part part = context.scene().at(layer, cell);
            if (part != null && part.thing() != board.thing(layer, cell)) {
                context.scene().put(layer, cell, null);
                displaced.add(new Displaced(part, cell));
            }
        }
        return displaced;
    }

    private double fill(CellLayer layer, int cell, int thing, List<Displaced> displaced, double start) {
        for (int i = 0; PackedThing.isGem(thing) && i < displaced.size(); i++) {
            if (displaced.get(i).part().thing() == thing) {
                Displaced twin = displaced.remove(i);
                context.scene().put(layer, cell, twin.part());
                context.slide(start, SLIDE, twin.part().sprite(), twin.cell(), cell);
                return start + SLIDE;
            }
        }
        Part part = BoardSpriteTracker.newPart(thing, cell);
        context.scene().put(layer, cell, part);
        double time = start + RIPPLE * (Cell.column(cell) + Cell.row(cell));
        context.grow(time, GROW, part.sprite());
        return time + GROW;
    }
}
