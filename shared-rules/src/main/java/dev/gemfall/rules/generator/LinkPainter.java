package dev.gemfall.rules.generator;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.grid.Cell;
import dev.gemfall.rules.match.grid.CellLink;
import dev.gemfall.rules.match.level.TileWord;
import java.util.ArrayList;
import java.util.List;

/** Lays out teleports and separators on a painted board. */
final class LinkPainter {
    private static final int LAYOUTS = 6;
    private static final int USUAL_BARS = 7;

    private final BoardSketch board;
    private final Rng rng;

    LinkPainter(BoardSketch board, Rng rng) {
        this.board = board;
        this.rng = rng;
    }

    /**
     * Across a row of holes the columns change sides. On a board in one piece, what leaves the outer columns enters
     * others at the top.
     */
    List<CellLink> teleports() {
        List<CellLink> links = new ArrayList<>();
        int last = board.columns() - 1;
        int first = rng.below(2);
        for (int gap = 1; gap < board.rows() - 1 && links.isEmpty(); gap++) {
            int row = gap;
            boolean empty = board.cellsWhere(cell -> Cell.row(cell) == row).isEmpty();
            for (int column = first; empty && 2 * column < last - 1; column++) {
                int other = last - column;
                if (crosses(column, gap) && crosses(other, gap)) {
                    links.add(new CellLink(Cell.at(column, gap - 1), Cell.at(other, gap + 1)));
                    links.add(new CellLink(Cell.at(other, gap - 1), Cell.at(column, gap + 1)));
                }
            }
        }
        if (links.isEmpty()) {
            boolean mirrored = board.symmetry().upright() == Symmetry.MIRROR;
            int width = board.columns() < 8 ? 1 : mirrored ? 1 + rng.below(2) : 3;
            for (int step = 0; step < width; step++) {
                int from = step + (mirrored && width == 1 && last > 6 ? first : 0);
                int to = mirrored ? board.columns() / 2 - width + step : last - width + 1 + step;
                addWrap(links, from, to);
                if (mirrored) {
                    addWrap(links, last - from, last - to);
                }
            }
        }
        return links;
    }

    /** The picture's fences, or else of a few layouts the one that has most bars with room to play on both sides. */
    List<CellLink> separators() {
        List<CellLink> fences = new ArrayList<>();
        for (int cell : board.cellsWhere(cell -> board.run(cell, 1, 0) > 0)) {
            if ((board.mark(cell) == Silhouette.FENCED) != (board.mark(cell + 1) == Silhouette.FENCED)) {
                addBar(fences, cell, cell + 1);
            }
        }
        if (!fences.isEmpty()) {
            return fences;
        }
        List<CellLink> best = List.of();
        int most = Integer.MIN_VALUE;
        for (int layout = 0; layout < LAYOUTS; layout++) {
            List<CellLink> bars = wallsOrShelves();
            int worth = -Math.abs(bars.size() - USUAL_BARS);
            for (CellLink bar : bars) {
                for (int cell : List.of(bar.from(), bar.to())) {
                    boolean cramped = bar.to() == bar.from() + 1 && board.fromSide(cell) == 0;
                    worth -= cramped || !board.tiles().at(cell).piece().equals(TileWord.RANDOM_GEM) ? 1 : 0;
                }
            }
            if (!bars.isEmpty() && worth > most) {
                most = worth;
                best = bars;
            }
        }
        return best;
    }

    /** Walls between columns, shelves between rows, or both as the corners of a tray. */
    private List<CellLink> wallsOrShelves() {
        int style = rng.below(4);
        // Two columns are left outside a wall.
        int outermost = (board.columns() - 1) / 2 - 2;
        int wall = outermost > 1 ? outermost - rng.below(2) : outermost;
        boolean outer = rng.below(2) == 0;
        int top = board.rows() / 2 + rng.below(2) - (style == 3 ? 1 : 0);
        List<CellLink> links = new ArrayList<>();
        for (int cell : board.cells()) {
            int x = board.across(cell);
            int y = Cell.row(cell);
            boolean walled = style < 2 ? y >= top : style == 3 && y >= top && y <= top + 2;
            boolean shelved = style == 2 ? y == top && (x > 1) == outer : style == 3 && y == top + 2 && x == wall;
            for (int side = -1; side <= 1 && walled && x == wall; side += 2) {
                int next = board.tiles().cellAt(Cell.column(cell) + side, y);
                if (next != Cell.NONE && board.across(next) > x) {
                    addBar(links, Math.min(cell, next), Math.max(cell, next));
                }
            }
            if (shelved) {
                addBar(links, cell, cell + Cell.SIDE);
            }
        }
        return links;
    }

    private boolean crosses(int column, int gap) {
        return board.has(column, gap - 1) && board.has(column, gap + 1);
    }

    private void addWrap(List<CellLink> links, int from, int to) {
        List<Integer> source = board.column(from);
        List<Integer> target = board.column(to);
        if (from != to && !source.isEmpty() && !target.isEmpty() && !board.holds(target.get(0), Thing.SPAWNER)) {
            links.add(new CellLink(source.get(source.size() - 1), target.get(0)));
        }
    }

    /** With its images, but never through a 2×2 thing. */
    private void addBar(List<CellLink> links, int upperLeft, int lowerRight) {
        int step = lowerRight - upperLeft;
        int columns = board.columns() - Cell.column(step);
        int rows = board.rows() - Cell.row(step);
        if (Cell.row(upperLeft) >= rows) {
            return;
        }
        for (int from : board.symmetry().twins(upperLeft, columns, rows)) {
            CellLink bar = new CellLink(from, from + step);
            if (isOpen(from) && isOpen(from + step) && !links.contains(bar)) {
                links.add(bar);
            }
        }
    }

    private boolean isOpen(int cell) {
        TileWord piece = board.tiles().at(cell).piece();
        return !piece.equals(TileWord.HOLE) && !piece.equals(TileWord.PART) && !piece.isBig();
    }
}
