package dev.gemfall.rules.generator;

import dev.gemfall.rules.game.Rng;
import dev.gemfall.rules.match.grid.Cell;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/** The figures that a thing is painted in where the picture has no part for it. They follow the outline. */
enum CellPattern {
    AROUND_OTHERS,
    CORE,
    RIM,
    FRAME,
    LOWER_PART,
    BASE,
    BOWL,
    MOUND,
    FLANKS,
    SHELVES,
    STRIPES,
    DIAMOND,
    RING,
    CROSS,
    SALTIRE,
    CHEVRON,
    LATTICE,
    CHEQUERS,
    PATCHES,
    CAP;

    static final List<CellPattern> OF_FLOORS =
            List.of(AROUND_OTHERS, CORE, RIM, FRAME, LOWER_PART, BOWL, MOUND, STRIPES, DIAMOND, CROSS, PATCHES);
    static final List<CellPattern> OF_WALLS = List.of(BASE, BASE, BOWL, MOUND, FLANKS, SHELVES, RIM, PATCHES);
    static final List<CellPattern> OF_HEAPS = List.of(BASE, BOWL, MOUND, LATTICE, CHEVRON, PATCHES);
    static final List<CellPattern> OF_DOTS = List.of(LATTICE, CHEQUERS, RING, SALTIRE, CHEVRON, STRIPES);
    static final List<CellPattern> OF_SOURCES = List.of(CAP, CAP, CAP);

    /** None for a thing that comes singly. */
    static List<CellPattern> of(Thing thing) {
        return switch (thing) {
            case GRASS -> OF_FLOORS;
            case SPREAD -> OF_SOURCES;
            case BOX, THRIVING, COVER -> OF_WALLS;
            case PIGGY, VASE, BUTTON, COIN -> OF_HEAPS;
            case CAGE, BUBBLE -> OF_DOTS;
            default -> List.of();
        };
    }

    /** One of the pattern's sizes and places, in the board's symmetry. */
    List<Integer> cells(BoardSketch board, Rng rng) {
        IntPredicate figure = figure(board, rng);
        return board.cellsWhere(cell -> {
            List<Integer> twins = board.twins(cell, board.symmetry());
            return figure.test(twins.get(twins.size() - 1));
        });
    }

    private IntPredicate figure(BoardSketch board, Rng rng) {
        int last = board.rows() - 1;
        int half = board.columns() / 2;
        int middle = last / 2 + rng.below(2);
        int top = 2 + rng.below(Math.max(1, last / 2 - 1));
        int size = rng.below(3);
        int odd = rng.below(2);
        // Without a mirror, a figure leans to one side.
        IntUnaryOperator sideways = board.symmetry() == Symmetry.NONE
                ? cell -> (odd == 0 ? Cell.column(cell) : 2 * half - Cell.column(cell)) - half / 2
                : board::across;
        return cell -> {
            int x = board.across(cell);
            int y = Cell.row(cell);
            int offCentre = Math.abs(y - middle);
            int lean = sideways.applyAsInt(cell);
            return switch (this) {
                case AROUND_OTHERS -> y > 1 && board.isPlain(cell) && board.touchesPainted(cell);
                case CORE -> board.depth(cell) > 0 && y >= top - 1;
                case RIM -> board.depth(cell) == 0 && y >= top;
                case FRAME -> Math.max(x, offCentre) == 2 + size / 2 || (odd == 1 && x + offCentre == 0);
                case LOWER_PART -> y > top;
                case BASE -> board.run(cell, 0, 1) <= odd && y > middle + 1 - size;
                case BOWL -> last - y <= lean - 1 + size - odd && y >= top;
                case MOUND -> last - y + x <= 2 + size;
                case FLANKS -> board.fromSide(cell) <= size / 2 && y >= top;
                case SHELVES -> y == top + 1 || (y == top + 4 && size > 0);
                case STRIPES -> x % (2 + size / 2) == odd && y > top && board.run(cell, 0, 1) >= size % 2;
                case DIAMOND -> x + offCentre <= 1 + size;
                case RING -> x + offCentre == 2 + odd;
                case CROSS -> (x <= odd || offCentre <= odd) && board.depth(cell) >= odd;
                case SALTIRE -> x == offCentre && x < half + odd;
                case CHEVRON -> {
                    int line = odd == 0 ? y + lean - half / 2 : y - lean + half / 2;
                    yield y > 1 && (line == middle || (size > 0 && line == middle + 2));
                }
                case LATTICE ->
                    y >= top
                            && (y - top) % 2 == 0
                            && (x + (y - top) / 2) % 2 == odd
                            && board.fromSide(cell) >= size % 2
                            && board.run(cell, 0, 1) >= size / 2;
                case CHEQUERS -> y > top && y <= top + 2 + size && (x + y) % 2 == odd && board.fromSide(cell) > 0;
                case PATCHES -> {
                    boolean outer = x >= 2 && x <= 3 && y > top && y <= top + 2;
                    yield outer || (size > 0 && x <= odd && y > top + 2 && y <= top + 4);
                }
                case CAP -> size == 0 ? y <= 1 + odd : y + x <= 1 + size + odd && y <= 2;
            };
        };
    }
}
